"""Icons and styles, installed as `gradestudio.resources`."""
