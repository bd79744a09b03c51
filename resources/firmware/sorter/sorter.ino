// Reference firmware for GradeStudio's sorter protocol, for an Arduino Uno or Nano.
// The computer chooses the gates; this sketch times them. It has been run only under an emulator.
//
// Pin 2      goes high when an object reaches the sensors (add a pull-down resistor).
// A0, A1     the sensors.
// Pins 5-7   gates 1 to 3, high to divert. Gate 0 has no pin: it is where an object goes when
//            nothing is powered, and must lead to re-inspection.
//
// An emergency stop must cut the gates' power in hardware.

#include <avr/wdt.h>
#include <util/crc16.h>

// ---- Fit this part to your rig ------------------------------------------------------------------

const char NAME[] = "reference sorter";
const uint8_t TRIGGER_PIN = 2;
const uint8_t DEBOUNCE_MS = 10;

struct Channel {
  const char *name, *unit;
  uint8_t pin;
  float perCount;
};
const Channel CHANNELS[] = {{"mass", "g", A0, 0.5}, {"diameter", "mm", A1, 0.125}};

struct Gate {
  uint8_t pin;
  uint16_t delayMs, pulseMs;  // from the sensors to the gate, and how long it stays open
  bool isOpen;
  uint32_t openedAt;
};
Gate gates[] = {{0, 0, 0}, {5, 600, 80}, {6, 900, 80}, {7, 1200, 80}};

// NAN says that there is no reading, which sends the object to gate 0.
float measure(const Channel &channel) {
  int counts = analogRead(channel.pin);
  return counts == 1023 ? NAN : counts * channel.perCount;
}

// ---- The protocol -------------------------------------------------------------------------------

const uint8_t CHANNEL_COUNT = sizeof CHANNELS / sizeof *CHANNELS;
const uint8_t GATE_COUNT = sizeof gates / sizeof *gates;
const uint8_t SAFE_GATE = 0, UNDECIDED = 255;
const uint16_t HELLO_MS = 1000, HEARTBEAT_MS = 500, SILENCE_MS = 1500, MARGIN_MS = 20;
const uint8_t LONGEST_LINE = 63, LONGEST_TOKEN = 8, MOST_FIELDS = 5;

struct Flight {
  uint32_t id;  // 0 marks a free place
  uint32_t seenAt;
  uint8_t gate;
};
Flight flights[24];

bool isRunning = false;
char token[LONGEST_TOKEN + 1];
uint16_t deadlineMs;
uint32_t lastId, heardAt, spokeAt = -(uint32_t)HELLO_MS;

// Serial.print waits when its buffer is full, which would fire gates late. Lines queue here
// instead, and one that does not fit is dropped whole: the host sees the gap in the numbers.
class Outbox : public Print {
 public:
  void begin(const char *type) {
    draftEnd = end;
    hasRoom = true;
    write('$');
    crc = 0xFFFF;
    print(type);
    field(sequence++);
  }

  template <typename T>
  void field(T value) {
    write(',');
    print(value);
  }

  void send() {
    uint16_t sum = crc;
    write('*');
    for (int8_t shift = 12; shift >= 0; shift -= 4) print((sum >> shift) & 15, HEX);
    write('\n');
    if (hasRoom) end = draftEnd;
  }

  void drain() {
    while (start != end && Serial.availableForWrite()) {
      Serial.write(bytes[start]);
      start = (start + 1) % sizeof bytes;
    }
  }

  void flush() override {
    while (start != end) drain();
  }

  size_t write(uint8_t byte) override {
    uint16_t next = (draftEnd + 1) % sizeof bytes;
    if (next == start) hasRoom = false;
    if (!hasRoom) return 0;
    crc = _crc_xmodem_update(crc, byte);
    bytes[draftEnd] = byte;
    draftEnd = next;
    return 1;
  }

 private:
  uint8_t bytes[512];
  uint16_t start = 0, end = 0, draftEnd = 0, crc = 0, sequence = 0;
  bool hasRoom = true;
} out;

void reply(const char *type, const char *what, const char *hostSequence) {
  out.begin(type);
  out.field(what);
  out.field(hostSequence);
  out.send();
}

void sayHello() {
  out.begin("HELLO");
  out.field(1);
  out.field(NAME);
  out.field(GATE_COUNT);
  out.field(CHANNEL_COUNT);
  out.send();
  for (uint8_t index = 0; index < CHANNEL_COUNT; index++) {
    out.begin("CHAN");
    out.field(index);
    out.field(CHANNELS[index].name);
    out.field(CHANNELS[index].unit);
    out.send();
  }
  spokeAt = millis();
}

void sayState(const char *state) {
  out.begin("HB");
  out.field(token);
  out.field(state);
  out.send();
  spokeAt = millis();
}

void sayDone(uint32_t id, uint8_t gate, const char *outcome) {
  out.begin("DONE");
  out.field(token);
  out.field(id);
  out.field(gate);
  out.field(outcome);
  out.send();
}

void setGate(uint8_t gate, bool open) {
  if (gate == SAFE_GATE) return;
  digitalWrite(gates[gate].pin, open);
  gates[gate].isOpen = open;
  gates[gate].openedAt = millis();
}

void goSafe() {
  for (uint8_t gate = 0; gate < GATE_COUNT; gate++) setGate(gate, false);
  for (Flight &flight : flights) {
    if (!flight.id) continue;
    out.flush();  // With every gate shut, waiting does no harm.
    sayDone(flight.id, SAFE_GATE, "SAFE");
    flight.id = 0;
  }
  if (isRunning) sayState("SAFE");
  isRunning = false;
}

bool parse(const char *text, uint32_t most, uint32_t &value) {
  char *rest;
  value = strtoul(text, &rest, 10);
  return *text >= '0' && *text <= '9' && !*rest && value <= most;
}

// Each command returns why it is refused, or nullptr.

const char *start(char **fields) {
  if (!*fields[0] || strlen(fields[0]) > LONGEST_TOKEN || strcmp(fields[1], "0")) return "VALUE";
  if (!isRunning || strcmp(fields[0], token)) {
    if (isRunning) goSafe();
    strcpy(token, fields[0]);
    deadlineMs = 0xFFFF;
    for (uint8_t gate = 1; gate < GATE_COUNT; gate++) {
      deadlineMs = min(deadlineMs, (uint16_t)(gates[gate].delayMs - MARGIN_MS));
    }
    lastId = 0;
    isRunning = true;
  }
  heardAt = millis();
  sayState("RUN");
  return nullptr;
}

const char *decide(char **fields) {
  uint32_t id, gate;
  if (!isRunning || strcmp(fields[0], token)) return "STALE";
  heardAt = millis();
  if (!parse(fields[1], 0xFFFFFFFF, id) || !parse(fields[2], GATE_COUNT - 1, gate)) return "VALUE";
  for (Flight &flight : flights) {
    if (!id || flight.id != id) continue;
    if (flight.gate == UNDECIDED && millis() - flight.seenAt < deadlineMs) flight.gate = gate;
    if (flight.gate == gate) return nullptr;
  }
  return "STALE";
}

const char *setTiming(char **fields) {
  uint32_t gate, delayMs, pulseMs;
  if (isRunning) return "BUSY";
  if (!parse(fields[0], GATE_COUNT - 1, gate) || !parse(fields[1], 60000, delayMs) ||
      !parse(fields[2], 60000, pulseMs) || gate == SAFE_GATE || delayMs <= MARGIN_MS || !pulseMs) {
    return "VALUE";
  }
  gates[gate].delayMs = delayMs;
  gates[gate].pulseMs = pulseMs;
  return nullptr;
}

const char *fire(char **fields) {
  uint32_t gate;
  if (isRunning) return "BUSY";
  if (!parse(fields[0], GATE_COUNT - 1, gate)) return "VALUE";
  setGate(gate, true);
  return nullptr;
}

void obey(char **words, uint8_t count) {
  auto is = [&](const char *type, uint8_t fields) {
    return count == fields + 2 && !strcmp(words[0], type);
  };
  char **fields = words + 2;
  const char *refusal = nullptr;
  bool isAcknowledged = false;
  if (is("GATE", 3)) {
    refusal = decide(fields);
  } else if (is("HB", 2)) {
    if (!strcmp(fields[0], token)) heardAt = millis();
  } else if (is("START", 2)) {
    refusal = start(fields);
  } else {
    isAcknowledged = true;
    if (is("SET", 3)) refusal = setTiming(fields);
    else if (is("FIRE", 1)) refusal = fire(fields);
    else if (!strcmp(words[0], "STOP")) goSafe();
    else refusal = "UNKNOWN";
  }
  if (refusal) reply("ERR", refusal, words[1]);
  else if (isAcknowledged) reply("ACK", words[0], words[1]);
}

void takeLine(char *line) {
  char *star = strrchr(line, '*'), *rest;
  if (!star || strlen(star) != 5) return;
  uint16_t crc = 0xFFFF;
  for (char *at = line; at < star; at++) crc = _crc_xmodem_update(crc, *at);
  if (strtoul(star + 1, &rest, 16) != crc || *rest) return;
  *star = 0;
  char *words[MOST_FIELDS + 1];
  uint8_t count = 0;
  while (line && count <= MOST_FIELDS) words[count++] = strsep(&line, ",");
  if (count >= 2) obey(words, count);
}

void listen() {
  static char line[LONGEST_LINE];
  static int8_t length = -1;  // outside a line
  for (int waiting = Serial.available(); waiting; waiting--) {
    char byte = Serial.read();
    if (byte == '$') {
      length = 0;
    } else if (length >= 0 && (byte == '\n' || byte == '\r')) {
      line[length] = 0;
      length = -1;
      takeLine(line);
    } else if (length >= 0 && length < LONGEST_LINE - 2) {
      line[length++] = byte;
    } else {
      length = -1;
    }
  }
}

void announceObject() {
  uint32_t seenAt = millis();
  out.begin("OBJ");
  out.field(token);
  out.field(++lastId);
  out.field(deadlineMs);
  for (const Channel &channel : CHANNELS) out.field(measure(channel));
  out.send();
  for (Flight &flight : flights) {
    if (!flight.id) {
      flight = {lastId, seenAt, UNDECIDED};
      return;
    }
  }
  sayDone(lastId, SAFE_GATE, "FULL");
}

void watchTrigger() {
  static bool wasHigh = false;
  static uint32_t changedAt;
  if (digitalRead(TRIGGER_PIN) == wasHigh || millis() - changedAt < DEBOUNCE_MS) return;
  wasHigh = !wasHigh;
  changedAt = millis();
  if (wasHigh && isRunning) announceObject();
}

void timeGates() {
  for (uint8_t gate = 0; gate < GATE_COUNT; gate++) {
    Gate &each = gates[gate];
    if (each.isOpen && millis() - each.openedAt >= each.pulseMs) setGate(gate, false);
  }
  for (Flight &flight : flights) {
    if (!flight.id) continue;
    uint32_t age = millis() - flight.seenAt;
    if (flight.gate == UNDECIDED) {
      if (age < deadlineMs) continue;
      sayDone(flight.id, SAFE_GATE, "TIMEOUT");
    } else {
      if (age < (flight.gate == SAFE_GATE ? deadlineMs : gates[flight.gate].delayMs)) continue;
      setGate(flight.gate, true);
      sayDone(flight.id, flight.gate, "OK");
    }
    flight.id = 0;
  }
}

void setup() {
  for (uint8_t gate = 1; gate < GATE_COUNT; gate++) pinMode(gates[gate].pin, OUTPUT);
  Serial.begin(115200);
  wdt_enable(WDTO_2S);  // If this sketch hangs, the reset leaves every gate unpowered.
}

void loop() {
  wdt_reset();
  listen();
  if (isRunning && millis() - heardAt >= SILENCE_MS) goSafe();
  watchTrigger();
  timeGates();
  if (isRunning && millis() - spokeAt >= HEARTBEAT_MS) sayState("RUN");
  if (!isRunning && millis() - spokeAt >= HELLO_MS) sayHello();
  out.drain();
}
