"""Serial devices: transports, protocols, calibration and the sorter."""
