"""Sample browsing: the sortable and editable sheet, plot data, history and export."""
