"""The Features tab: running feature searches and inspecting their subsets."""
