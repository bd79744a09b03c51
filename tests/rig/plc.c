/* A libmodbus server for the tests: plc PORT. Its device id is 1. */
#include <errno.h>
#include <modbus/modbus.h>
#include <stdio.h>

int main(int count, char **arguments) {
    if (count != 2) return 2;
    modbus_t *bus = modbus_new_rtu(arguments[1], 19200, 'N', 8, 1);
    modbus_mapping_t *map = modbus_mapping_new(8, 8, 16, 4);
    /* 152.3 as ABCD, CDAB, BADC and DCBA; then -1234, and 100000 in two words. */
    const uint16_t words[] = {0x4318, 0x4CCD, 0x4CCD, 0x4318, 0x1843, 0xCD4C,
                              0xCD4C, 0x1843, 0xFB2E, 0x0001, 0x86A0};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) map->tab_registers[i] = words[i];
    map->tab_input_registers[2] = 712;
    map->tab_input_bits[5] = 1;
    modbus_set_slave(bus, 1);
    if (modbus_connect(bus) < 0) return 1;
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("ready");
    for (;;) {
        uint8_t request[MODBUS_RTU_MAX_ADU_LENGTH], before = map->tab_bits[0];
        int length = modbus_receive(bus, request);
        if (length > 0) modbus_reply(bus, request, length, map);
        else if (length < 0 && errno < MODBUS_ENOBASE && errno != ETIMEDOUT) return 0;
        if (map->tab_bits[0] != before) printf("coil %d\n", map->tab_bits[0]);
    }
}
