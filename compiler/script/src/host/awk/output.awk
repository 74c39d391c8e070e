# Output. awk does the buffering, and most awks end the program if a write fails.

# gawk tells of a failure in ERRNO.
function output_to_file(fd, format, value) {
  ERRNO = ""
  Appended[fd] = 1
  printf format, value >> Path[fd]
  if (ERRNO != "") Failed[fd] = -28 # ENOSPC
}

function output(fd, format, value) {
  if (fd in Sink) printf format, value | Sink[fd]; else #? host_popen
  if (fd in Path) output_to_file(fd, format, value); else #? set_name
  if (fd == 1) printf format, value
  else {
    flush_output(1)
    printf format, value >> "/dev/stderr"
    if (fflush("/dev/stderr") == -1) Failed[2] = -28 # ENOSPC
  }
}

# Until its next flush, a descriptor in Quick can append without any check.
function put_in_file(fd, code) {
  if ((fd in Name) && !is_appending(fd, 1)) return patch(fd, code)
  if ((fd in Name) && !(fd in Shared) && Place[fd] >= 0) Quick[fd] = 1
  output(fd, code ? "%s" : "%c", code ? Char[code] : 0)
}

function host_put(fd, code) {
  if (code && (fd in Quick)) { #? find_descriptor
    Place[fd]++ #? find_descriptor
    printf "%s", Char[code] >> Path[fd] #? find_descriptor
  } else if (fd in Path) put_in_file(fd, code); else #? find_descriptor
  if (fd == 1 && code >= 0 && code < 128) printf "%c", code
  else if (code = (code + 4294967296) % 256) output(fd, "%s", Char[code])
  else output(fd, "%c", 0)
}

# Not every awk's strings can hold a NUL.
function host_write(fd, address, count,  text, code) {
  if ((fd in Name) && !is_appending(fd, count)) #? set_name
    for (; count > 0; count--) patch(fd, byte(address++)) #? set_name
  for (count += address; address < count; address++) {
    if (code = byte(address)) text = text Char[code]
    if (code && address % 256) continue
    output(fd, "%s", text)
    text = ""
    if (!code) output(fd, "%c", 0)
  }
  if (text != "") output(fd, "%s", text)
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

# From 2^31 on, only %f is right in every awk. `conversion` is the code of d (100), u, o (111),
# x (120) or X (88), and `padding` that of a space or 0 (48).
function host_put_number(fd, value, conversion, width, padding,  letter) {
  letter = conversion == 120 ? "x" : conversion == 88 ? "X" : conversion == 111 ? "o" : ".0f"
  if (value < 0 && conversion != 100) value += 4294967296
  if (value > 2147483647 && letter != ".0f") {
    conversion = letter == "o" ? 8 : 16
    letter = "%" (padding == 48 && width > 1 ? "0" (width - 1) : "") letter "%" letter
    value = sprintf(letter, int(value / conversion), value % conversion)
    output(fd, "%" (width ? width : "") "s", value)
  } else output(fd, "%" (padding == 48 ? "0" : "") (width ? width : "") letter, value + 0)
}

# mawk returns from a failure, but ends the program at the next unless the file is closed.
function flush_file(fd) {
  delete Quick[fd]
  if (fd in Patch) send_patch(fd)
  if (!Appended[fd]) return
  Appended[fd] = 0
  Unchecked = 1
  if (fflush(Path[fd]) != -1) return
  Failed[fd] = -28 # ENOSPC
  close(Path[fd])
}

function flush_output(fd) {
  if (fd in Name) flush_file(fd) #? set_name
  if ((fd in Sink) && fflush(Sink[fd]) == -1) Failed[fd] = -32 # EPIPE #? host_popen
  if (fd == 1 && fflush("/dev/stdout") == -1) Failed[1] = -28 # ENOSPC
}

function flush_all(  fd) {
  flush_output(1)
  for (fd in Path) flush_output(fd + 0) #? find_descriptor
  if (Unchecked) check_writes() #? host_flush
}

# busybox awk takes no notice of a failed write, but closing a failed command shows the last errno.
BEGIN { IsBusybox = ERRNO ~ /^0/ }
function check_writes() {
  Unchecked = 0
  if (!IsBusybox) return
  "exit 1" | getline
  close("exit 1")
  # EIO, EBADF, EFBIG, ENOSPC, EPIPE or EDQUOT
  if (ERRNO ~ /^(5|9|27|28|32|122)$/) host_fail("write error " ERRNO)
}

# That check starts a process, so most are put off until another is started or the program ends.
function host_flush(fd,  other, result) { # or -1 for all
  Unchecked = 1
  if (fd < 0) flush_all(); else flush_output(fd += 0)
  if (++Flushes < 16 || Flushes % 64 == 0) check_writes()
  for (other in Failed) if (fd < 0 || other + 0 == fd) {
    result = Failed[other]
    delete Failed[other]
  }
  return result + 0
}

function sys_write(fd, address, count,  result) {
  if (host_can(fd += 0, 1)) return -9 # EBADF
  host_write(fd, address, count)
  return (result = host_flush(fd)) ? result : count
}

function sys_exit(status) {
  flush_all() #? host_flush
  if (TempDir != "") print "" | Remover #? need_temp_dir
  exit (status + 4294967296) % 256
}

function host_fail(message) {
  fflush("/dev/stdout")
  print message >> "/dev/stderr"
  exit 134 # as after SIGABRT
}
