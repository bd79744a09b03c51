"""Full-window pages that are displayed over the start page or the tabs."""
