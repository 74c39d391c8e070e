# Output. awk does the buffering, and most awks end the program if a write fails.

function output(fd, format, value) {
  if (fd == 1) printf format, value
  else if (fd > 2) printf format, value >> Path[fd]
  else {
    fflush()
    printf format, value >> "/dev/stderr"
    fflush("/dev/stderr")
  }
}

function host_put(fd, code) {
  if (fd == 1 && code >= 0 && code < 128) printf "%c", code
  else if (code = (code + 4294967296) % 256) output(fd, "%s", Char[code])
  else output(fd, "%c", 0)
  Place[fd]++ #? sys_lseek
}

# Not every awk's strings can hold a NUL.
function host_write(fd, address, count,  text, code) {
  Place[fd] += count #? sys_lseek
  for (count += address; address < count; address++) {
    if (code = byte(address)) text = text Char[code]
    if (code && address % 256) continue
    output(fd, "%s", text)
    text = ""
    if (!code) output(fd, "%c", 0)
  }
  output(fd, "%s", text)
}

function host_put_string(fd, address,  text, code) {
  if (!address) text = "(null)"
  else for (; code = byte(address); address++) {
    text = text Char[code]
    if (address % 256 == 0) { output(fd, "%s", text); text = "" }
  }
  output(fd, "%s", text)
}

function host_put_cells(fd, address,  text, code) {
  if (!address) text = "(null)"
  else for (; code = B[address]; address++) {
    text = text Char[code < 0 ? code + 256 : code]
    if (address % 256 == 0) { output(fd, "%s", text); text = "" }
  }
  output(fd, "%s", text)
}

# From 2^31 on, only %f is right in every awk.
function host_put_number(fd, value, conversion, width, padding,  letter) {
  letter = conversion == 120 ? "x" : conversion == 88 ? "X" : conversion == 111 ? "o" : ".0f"
  if (value < 0 && conversion != 100) value += 4294967296
  if (value > 2147483647 && letter != ".0f") {
    conversion = letter == "o" ? 8 : 16
    value = sprintf("%" (padding == 48 && width > 1 ? "0" (width - 1) : "") letter "%" letter, int(value / conversion), value % conversion)
    output(fd, "%" (width ? width : "") "s", value)
  } else output(fd, "%" (padding == 48 ? "0" : "") (width ? width : "") letter, value + 0)
}

function host_failure(fd) { return 0 }

# Only mawk returns from a failure, and busybox awk returns no fixed value.
function host_flush(fd,  result) {
  if (fd == 1) result = fflush("/dev/stdout")
  else if (fd > 2 && Access[fd] == "write") result = fflush(Path[fd])
  else if (fd < 0) for (fd in Access) if (host_flush(fd + 0)) result = -1
  return result == -1 ? -5 : 0
}

function sys_write(fd, address, count) {
  if (host_can(fd += 0, 1)) return -9
  host_write(fd, address, count)
  return host_flush(fd) ? -5 : count
}

function sys_exit(status) { exit (status + 4294967296) % 256 }

function host_fail(message) {
  output(2, "%s\n", message)
  exit 134
}
