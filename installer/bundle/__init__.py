"""Code shared by the Linux and Windows bundles: a private Python with the wheels installed."""
