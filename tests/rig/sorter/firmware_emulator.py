"""The reference firmware, compiled with avr-gcc and run under simavr behind a pseudo-terminal."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from gradestudio.rig.sorter.framing import SERIAL_SETTINGS
from gradestudio.rig.transport import SerialLink
from gradestudio.services.rig.sorting.sorters import save_firmware

ARDUINO_DIRECTORY = Path("/usr/share/arduino/hardware/arduino/avr")
SIMAVR_DIRECTORY = Path("/usr/include/simavr")
TRIGGER_PIN, FIRST_GATE_PIN = 2, 5


def build_firmware(directory):
    if not (
        shutil.which("avr-g++") and shutil.which("gcc") and ARDUINO_DIRECTORY.exists() and SIMAVR_DIRECTORY.exists()
    ):
        pytest.skip("needs gcc, gcc-avr, avr-libc, arduino-core-avr and libsimavr-dev")
    save_firmware(directory / "sorter.ino")
    core = ARDUINO_DIRECTORY / "cores/arduino"
    avr_flags = ["-mmcu=atmega328p", "-DF_CPU=16000000L", "-Os", "-ffunction-sections", "-fdata-sections"]
    avr_flags += [f"-I{core}", f"-I{ARDUINO_DIRECTORY}/variants/standard"]
    c_modules = ["wiring", "wiring_digital", "wiring_analog", "hooks"]
    cpp_modules = ["main", "HardwareSerial", "HardwareSerial0", "Print", "abi"]
    sketch_arguments = ["-std=gnu++11", "-fno-exceptions", "-Wl,--gc-sections", "-include", "Arduino.h"]
    sketch_arguments += ["-x", "c++", "sorter.ino", "-x", "none", *(f"{core}/{name}.cpp" for name in cpp_modules)]
    emulator_source = Path(__file__).with_suffix(".c")
    for command in (
        ["avr-gcc", *avr_flags, "-c", *(f"{core}/{name}.c" for name in c_modules)],
        ["avr-g++", *avr_flags, *sketch_arguments, *(f"{name}.o" for name in c_modules), "-o", "sorter.elf"],
        ["gcc", "-O2", emulator_source, f"-I{SIMAVR_DIRECTORY}", "-lsimavr", "-lelf", "-o", "emulator"],
    ):
        subprocess.run(command, cwd=directory, check=True)
    return directory


class FirmwareEmulator:
    """A `Link` to the emulated microcontroller. Each `read` advances its clock by 10 ms."""

    def __init__(self, directory):
        import tty

        master_fd, self._slave_fd = os.openpty()
        tty.setraw(self._slave_fd)
        self._process = subprocess.Popen(
            [directory / "emulator", directory / "sorter.elf", str(master_fd)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            pass_fds=[master_fd],
        )
        os.close(master_fd)
        self._link = SerialLink(os.ttyname(self._slave_fd), SERIAL_SETTINGS)
        self.write = self._link.write
        self._milliseconds, self._pin_events = 0, []

    def get_time(self):
        return self._milliseconds / 1000

    def read(self, timeout):
        self.send_command("run 10")
        return self._link.read(0)

    def feed_object(self, mass, diameter):
        self.send_command(f"object {round(mass / 0.5 * 5000 / 1023)} {round(diameter * 8 * 5000 / 1023)}")

    def list_edge_times(self, pin, level):
        return [time for *edge, time in self._pin_events if edge == [pin, level]]

    def list_pulses(self, gate):
        """Return `(start_ms, duration_ms)` for each pulse of `gate`."""
        rises, falls = (self.list_edge_times(FIRST_GATE_PIN + gate - 1, level) for level in (1, 0))
        return [(rise, fall - rise) for rise, fall in zip(rises, falls, strict=True)]

    def send_command(self, command):
        print(command, file=self._process.stdin, flush=True)
        for line in self._process.stdout:
            kind, *numbers = line.split()
            if kind == "pin":
                self._pin_events.append(list(map(int, numbers)))
            elif kind == "ready":
                self._milliseconds = int(numbers[0])
                return
        raise AssertionError("the emulated board crashed")

    def close(self):
        self._link.close()
        self._process.communicate()
        os.close(self._slave_fd)
