"""The Lots view: lots over time, their audits, and the challenger."""
