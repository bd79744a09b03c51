@"%~dp0..\runtime\python.exe" -I -m gradestudio %*
