/* An emulated Arduino Uno on a pseudo-terminal: emulator FIRMWARE.elf TERMINAL_FD
 *
 * Its clock moves only on command, so a busy machine changes nothing.
 * In:   "run MILLISECONDS", "object A0_MILLIVOLTS A1_MILLIVOLTS" or "reset".
 * Out:  "pin NUMBER LEVEL MILLISECONDS" for the trigger and the gates, and "ready MILLISECONDS".
 */
#include <avr_adc.h>
#include <avr_ioport.h>
#include <avr_uart.h>
#include <fcntl.h>
#include <sim_avr.h>
#include <sim_elf.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { CYCLES_A_MS = 16000, TRIGGER = 2, OBJECT_MS = 15, BYTES_A_MS = 5 };

static avr_t *avr;
static int terminal;

static void send_byte(avr_irq_t *irq, uint32_t value, void *unused) {
  unsigned char byte = value;
  if (write(terminal, &byte, 1) < 0) return; /* As on a wire, what nobody reads is lost. */
}

static void report_pin(avr_irq_t *irq, uint32_t level, void *unused) {
  if (level == irq->value) return;
  printf("pin %u %u %llu\n", irq->irq, level, (unsigned long long)avr->cycle / CYCLES_A_MS);
}

static avr_irq_t *pin(int number) { return avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), number); }

static void unhurry_uart(void) {
  uint32_t flags = 0; /* no echo to the console, and no sleeping while the sketch polls */
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
}

static void run(int milliseconds) {
  while (milliseconds--) {
    unsigned char bytes[BYTES_A_MS];
    avr_irq_t *input = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT);
    ssize_t got = read(terminal, bytes, sizeof bytes);
    for (ssize_t at = 0; at < got; at++) avr_raise_irq(input, bytes[at]);
    for (avr_cycle_count_t end = avr->cycle + CYCLES_A_MS; avr->cycle < end;) {
      int state = avr_run(avr);
      if (state == cpu_Done || state == cpu_Crashed) exit(1);
    }
  }
}

int main(int count, char **arguments) {
  elf_firmware_t firmware = {0};
  if (count != 3 || elf_read_firmware(arguments[1], &firmware)) return 2;
  terminal = atoi(arguments[2]);
  fcntl(terminal, F_SETFL, O_NONBLOCK);
  setvbuf(stdout, NULL, _IOLBF, 0);

  avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  avr_load_firmware(avr, &firmware);
  avr->frequency = 1000 * CYCLES_A_MS;
  avr->vcc = avr->avcc = avr->aref = 5000;
  unhurry_uart();
  avr_irq_t *uart = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), 0);
  avr_irq_register_notify(uart + UART_IRQ_OUTPUT, send_byte, NULL);
  for (int number = TRIGGER; number < 8; number++) avr_irq_register_notify(pin(number), report_pin, NULL);

  for (char line[64]; fgets(line, sizeof line, stdin);) {
    int values[2];
    if (sscanf(line, "run %d", values) == 1) {
      run(values[0]);
    } else if (sscanf(line, "object %d %d", values, values + 1) == 2) {
      avr_irq_t *inputs = avr_io_getirq(avr, AVR_IOCTL_ADC_GETIRQ, ADC_IRQ_ADC0);
      for (int at = 0; at < 2; at++) avr_raise_irq(inputs + at, values[at]);
      for (int level = 1; level >= 0; level--) {
        avr_raise_irq(pin(TRIGGER), level);
        run(OBJECT_MS);
      }
    } else {
      avr_reset(avr);
      unhurry_uart();
    }
    printf("ready %llu\n", (unsigned long long)avr->cycle / CYCLES_A_MS);
  }
}
