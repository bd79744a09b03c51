"""The main window with its menus, start page and tab bar."""
