/* A simulated sorting PLC on a libmodbus server. It implements docs/plc.md.
 *
 * plc_sorter tcp        listens on a free loopback port, and prints it
 * plc_sorter rtu PORT   serves a serial port at 19200 8N1, as device 1
 *
 * Commands on standard input, one a line:
 *   object X1 X2 ...   feeds an object; "channels N" sets the number of measurements
 *   fault NAME         restart, warm_restart, freeze, stale_measurements, stale_counter, stale_gate, wrong_gate
 *   counter N          advances the object counter to N
 *   swap               stores 32-bit values with the low word first
 *   status             prints "status STATE ALARM COIL COUNT0 COUNT1 ..."
 * For each object it prints "done GATE OUTCOME MICROSECONDS X1", with the time from measurement to decision.
 */
#include <arpa/inet.h>
#include <errno.h>
#include <modbus/modbus.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SIGNATURE, VERSION = 2, GATES, CHANNELS, HEARTBEAT, TOKEN_ECHO, COUNTER, DEADLINE, RESULT_COUNTER, RESULTS };
enum { MEASUREMENTS = 42, TOKEN = 128, DECISION_COUNTER, GATE, CHECKSUM, HOST_HEARTBEAT, STATE, ALARM, COUNTS };
enum { OK = 1, TIMEOUT, SAFE, GATE_COUNT = 4, DEADLINE_MS = 1000, QUEUE_SIZE = 4096 };

typedef struct {
    float values[40];
    long measured_at;
} Object;

static modbus_mapping_t *map;
static uint16_t *registers, host_heartbeat, last_gate;
static Object queue[QUEUE_SIZE];
static int queue_start, queue_end, channel_count = 2, high_word;
static bool is_offered, is_frozen;
static long heartbeat_seen_at;
static char fault[32];

static long get_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static bool has_fault(const char *name) { return !strcmp(fault, name); }

static void store_float(int address, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    registers[address + high_word] = bits >> 16;
    registers[address + 1 - high_word] = bits;
}

static void write_constants(void) {
    store_float(SIGNATURE, 123.456f);
    registers[VERSION] = 1;
    registers[GATES] = GATE_COUNT;
    registers[CHANNELS] = channel_count;
    registers[DEADLINE] = DEADLINE_MS;
}

static void route_object(int gate, int outcome) {
    Object *object = &queue[queue_start++ % QUEUE_SIZE];
    if (is_offered) {
        int slot = RESULTS + 2 * ((registers[RESULT_COUNTER] + 1) % 16);
        registers[slot] = registers[COUNTER];
        registers[slot + 1] = 256 * outcome + gate;
        registers[RESULT_COUNTER]++;
    }
    is_offered = false;
    printf("done %d %d %ld %.7g\n", gate, outcome, get_microseconds() - object->measured_at, object->values[0]);
}

static void enter_safe_state(void) {
    while (queue_start < queue_end) route_object(0, SAFE);
    registers[TOKEN] = registers[TOKEN_ECHO] = 0;
}

static void offer_object(void) {
    uint16_t counter = registers[COUNTER] + !has_fault("stale_counter");
    registers[MEASUREMENTS + 2 * channel_count] = counter;
    for (int i = 0; i < channel_count && !has_fault("stale_measurements"); i++)
        store_float(MEASUREMENTS + 2 * i, queue[queue_start % QUEUE_SIZE].values[i]);
    registers[COUNTER] = counter;
    registers[CHECKSUM] = ~(registers[TOKEN] + registers[DECISION_COUNTER] + registers[GATE]);
    is_offered = true;
}

static void run_scan(void) {
    long now = get_microseconds();
    if (is_frozen) {
        for (is_offered = false; queue_start < queue_end;) route_object(0, SAFE);
        return;
    }
    registers[HEARTBEAT]++;
    if (registers[HOST_HEARTBEAT] != host_heartbeat) host_heartbeat = registers[HOST_HEARTBEAT], heartbeat_seen_at = now;
    if (registers[TOKEN] && !registers[TOKEN_ECHO]) {
        registers[COUNTER] = registers[MEASUREMENTS + 2 * channel_count] = registers[RESULT_COUNTER] = 0;
        registers[TOKEN_ECHO] = registers[TOKEN];
        heartbeat_seen_at = now;
    }
    if (!registers[TOKEN] || registers[TOKEN] != registers[TOKEN_ECHO] || now - heartbeat_seen_at > 1500000)
        return enter_safe_state();
    if (has_fault("stale_gate")) registers[GATE] = last_gate;
    uint16_t gate = registers[GATE], checksum = registers[TOKEN] + registers[DECISION_COUNTER] + gate;
    if (is_offered && registers[DECISION_COUNTER] == registers[COUNTER] && registers[CHECKSUM] == checksum) {
        last_gate = gate;
        if (gate >= GATE_COUNT) route_object(0, TIMEOUT);
        else route_object(has_fault("wrong_gate") ? 1 + gate % 3 : gate, OK);
    }
    if (is_offered && now - queue[queue_start % QUEUE_SIZE].measured_at > 1000 * DEADLINE_MS) route_object(0, TIMEOUT);
    if (!is_offered && queue_start < queue_end) offer_object();
}

/* Returns whether the command drops the connection. */
static bool execute_command(char *line) {
    char *name = strtok(line, " "), *argument = strtok(NULL, " ");
    if (!strcmp(name, "object")) {
        Object *object = &queue[queue_end++ % QUEUE_SIZE];
        for (int i = 0; argument; argument = strtok(NULL, " ")) object->values[i++] = atof(argument);
        object->measured_at = get_microseconds();
    } else if (!strcmp(name, "status")) {
        printf("status %d %d %d", registers[STATE], registers[ALARM], map->tab_bits[3]);
        for (int address = COUNTS; address < COUNTS + 2 * GATE_COUNT; address += 2)
            printf(" %u", (unsigned)registers[address + high_word] << 16 | registers[address + 1 - high_word]);
        puts("");
    } else if (!strcmp(name, "counter")) {
        registers[COUNTER] = registers[MEASUREMENTS + 2 * channel_count] = atoi(argument);
    } else if (!strcmp(name, "fault")) {
        snprintf(fault, sizeof fault, "%s", argument);
        is_frozen = has_fault("freeze");
        if (has_fault("restart") || has_fault("warm_restart")) {
            enter_safe_state();
            memset(registers, 0, 2 * (has_fault("restart") ? 200 : TOKEN));
            write_constants();
            return has_fault("restart");
        }
    } else {
        if (!strcmp(name, "swap")) high_word = 1;
        else channel_count = atoi(argument);
        write_constants();
    }
    return false;
}

int main(int count, char **arguments) {
    bool is_tcp = count == 2;
    modbus_t *bus = is_tcp ? modbus_new_tcp("127.0.0.1", 0) : modbus_new_rtu(arguments[2], 19200, 'N', 8, 1);
    map = modbus_mapping_new(8, 0, 200, 0);
    registers = map->tab_registers;
    write_constants();
    setvbuf(stdout, NULL, _IOLBF, 0);
    struct pollfd sources[] = {{STDIN_FILENO, POLLIN}, {-1, POLLIN}, {-1, POLLIN}};
    struct pollfd *listener = &sources[1], *client = &sources[2];
    struct sockaddr_in address = {0};
    if (is_tcp) {
        listener->fd = modbus_tcp_listen(bus, 1);
        getsockname(listener->fd, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    } else {
        modbus_set_slave(bus, 1);
        if (modbus_connect(bus) < 0) return 1;
        client->fd = modbus_get_socket(bus);
    }
    printf("%d\n", ntohs(address.sin_port));
    char input[8192];
    for (int size = 0;; run_scan()) {
        poll(sources, 3, 10);
        bool must_disconnect = false;
        if (sources[0].revents) {
            int byte_count = read(STDIN_FILENO, input + size, sizeof input - size);
            if (byte_count <= 0) return 0;
            size += byte_count;
            for (char *end; (end = memchr(input, '\n', size)); memmove(input, end + 1, size)) {
                *end = 0;
                size -= end + 1 - input;
                must_disconnect |= execute_command(input);
                run_scan();
            }
        }
        if (client->revents && !must_disconnect) {
            uint8_t request[MODBUS_TCP_MAX_ADU_LENGTH];
            int length = modbus_receive(bus, request);
            if (length > 0) modbus_reply(bus, request, length, map);
            must_disconnect = length < 0;
        }
        if (is_tcp && (must_disconnect || listener->revents)) {
            close(client->fd);
            client->fd = listener->revents ? modbus_tcp_accept(bus, &listener->fd) : -1;
        }
    }
}
