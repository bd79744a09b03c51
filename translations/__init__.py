"""Message catalogues, installed as `gradestudio.translations`."""
