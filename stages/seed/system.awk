# ---- system.awk: germ's system calls, written by hand ----
# Outside commands: sh (only in busybox awk)
#
# A source is read whole when it is opened, and the codes of its bytes are added to Input. Those
# that germ has not yet taken lie after Taken[file], up to Last[file].
# This file uses Char, byte, store_byte, add_codes, store_text and text_at from the rest of the
# runtime. Where awk cannot go on, as when the output cannot be opened, it reports that itself.

BEGIN {
  FAILURE = -1
  OUTPUT_FILE = 1 # the descriptor of the one file that is written
  ERROR_FILE = 2
  LastFile = ERROR_FILE # so that no source gets either descriptor
  InputSize = 0

  # Records end in a byte that text does not have, so that a final newline can be seen.
  RS = "\001"

  # Only there does ERRNO start as a number.
  IsBusybox = ERRNO ~ /^0/
}

# awk takes names such as "-" and /inet/... for something other than a file.
function file_name_at(address,   name) {
  name = text_at(address)
  return (name ~ /^\// ? "/." : "./") name
}

function open_source(name,   file, record, status, records) {
  file = ++LastFile
  Taken[file] = InputSize
  while ((status = (getline record < name)) > 0) {
    if (records++) record = RS record
    InputSize = add_codes(record, Input, InputSize)
  }
  close(name)
  Last[file] = InputSize
  # original-awk takes a folder for an empty file. Only a folder has a "." in it.
  if (status == 0 && !records && (getline record < (name "/.")) == 0) return FAILURE
  return status < 0 ? FAILURE : file
}

# `flags` is 0 to read, and otherwise creates or empties the file. awk cannot set its mode.
function system_open(path, flags, mode) {
  if (flags == 0) return open_source(file_name_at(path))
  OutputName = file_name_at(path)
  printf "" > OutputName
  return OUTPUT_FILE
}

function system_read(file, address, count,   from, i) {
  from = Taken[file]
  if (count > Last[file] - from) count = Last[file] - from
  for (i = 0; i < count; i++) store_byte(address + i, Input[from + i + 1])
  Taken[file] += count
  return count
}

# Not every awk's strings can hold a NUL, and %c may turn a byte above 127 into several.
function system_write(file, address, count,   name, i, code) {
  name = file == ERROR_FILE ? "/dev/stderr" : OutputName
  for (i = 0; i < count; i++) {
    code = byte(address + i)
    if (code) printf "%s", Char[code] >> name
    else printf "%c", 0 >> name
  }
  return count
}

# busybox awk takes no notice of a failed write, but closing a failed command shows the last errno.
# These are Linux's EIO, EBADF, EFBIG, ENOSPC, EPIPE and EDQUOT.
function busybox_lost_output() {
  "exit 1" | getline
  close("exit 1")
  return ERRNO ~ /^(5|9|27|28|32|122)$/
}

function system_close(file) {
  if (file != OUTPUT_FILE) return 0
  if (close(OutputName) != 0) return FAILURE
  return IsBusybox && busybox_lost_output() ? FAILURE : 0
}

function system_exit(status) {
  exit status
}

function system_argument_count() {
  return ARGC
}

function system_store_argument(number, address) {
  return store_text(address, ARGV[number])
}
