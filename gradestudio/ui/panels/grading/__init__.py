"""The Grade tab, its full-screen booth mode, and the leader's rounds page."""
