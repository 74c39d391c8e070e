# Positions in regular files. A descriptor is at Place[fd] + At[fd], or at an end that has not
# been measured if Place[fd] is negative.
# awk can only read from the start and append, so dd does the rest. IsLast[fd] says that a
# descriptor is known to be at the end. Shared holds those whose file is read or written twice.

# Closes awk's own streams, and gives back what has been read ahead.
function disconnect(fd) {
  close_streams(fd)
  Place[fd] += At[fd]
  At[fd] = End[fd] = Misses[fd] = 0
}

# The file may have been changed through something else.
function forget_input(fd) {
  if (fd in Way) disconnect(fd)
  IsLast[fd] = 0
}

# Before `fd` changes a shared file.
function take_turn(fd,  other) {
  flush_all()
  for (other in Shared) if (other + 0 != fd) forget_input(other + 0)
  if (fd in Way) disconnect(fd)
  Turn = fd ""
}

# Without the tools, it reads its way to the position.
function start_file(fd) {
  if (Place[fd] < 0 || Place[fd] + End[fd] && Traits[fd] ~ /od dd/) Way[fd] = "listed"
  else {
    At[fd] += Place[fd]
    Place[fd] = End[fd] = 0
  }
  Command[fd] = "{ skip_to " (Place[fd] + End[fd]) " && list_bytes; } <" quoted(Name[fd])
  Command[fd] = Command[fd] " || echo -1"
}

# After four seeks that leave the bytes in hand, they are kept from the start of the file. At its
# end a file is closed, so that the next read finds what has been added.
function fill_from_file(fd,  added) {
  if (fd in Shared) {
    flush_all()
    Turn = ""
  }
  if (!(fd in Way) || Way[fd] == "exhausted") {
    close_streams(fd)
    IsLast[fd] = 0
  }
  do {
    if (Misses[fd] != 4 || End[fd] > 4000000) { # which must stay below Stride
      Place[fd] += End[fd]
      At[fd] -= End[fd]
      End[fd] = 0
    }
    added = read_more(fd)
  } while (added > 0 && At[fd] >= End[fd])
  if (added <= 0) Way[fd] = "exhausted"
  return added > 0 ? End[fd] - At[fd] : added
}

# Counts bytes that are about to be written, and returns whether they go to the end of the file.
function is_appending(fd, count) {
  if ((fd in Shared) && Turn != fd "") take_turn(fd)
  if (!IsLast[fd] && has_flag(Flags[fd], 1024)) { # O_APPEND
    Place[fd] = -1
    Place[fd] = measure(fd) #? sys_lseek
    IsLast[fd] = 1
  }
  if (Place[fd] >= 0) Place[fd] += count
  if (IsLast[fd]) return 1
  if (!(fd in Patch)) PatchPlace[fd] = Place[fd] - count
  return 0
}

# Bytes for the middle of a file wait in Patch[fd], as escapes.
function patch(fd, code) {
  if (length(Patch[fd] = Patch[fd] sprintf("\\%03o", code)) >= 8192) send_patch(fd)
}

function send_patch(fd,  escapes, result) {
  escapes = Patch[fd]
  delete Patch[fd]
  result = ask("patch_file" quoted(Name[fd]) " '" escapes "' " PatchPlace[fd])
  if (result) Failed[fd] = result
  PatchPlace[fd] += length(escapes) / 4
}

# Without wc, a file that is only read is read to its end.
function measure(fd,  result) {
  result = ask("size_of" quoted(Name[fd]))
  if (result != -38) return result ? result : Reply + 0 # ENOSYS
  if (may_write(Flags[fd])) return IsLast[fd] && Place[fd] >= 0 ? Place[fd] : result
  disconnect(fd)
  for (Place[fd] = 0; (result = fill(fd)) > 0; ) At[fd] = End[fd]
  return result ? result : Place[fd]
}

#= InputStart
# Only Linux can open standard input anew, and tell where it stands.
BEGIN {
  if ((getline InputStart < "/proc/self/fdinfo/0") > 0) sub(/[^0-9]*/, "", InputStart)
  close("/proc/self/fdinfo/0")
}

# Until the first seek, standard input is read like a pipe, and Taken counts its bytes.
function adopt_input(  start) {
  start = InputStart
  InputStart = ""
  if (start == "" || ask("describe /proc/self/fd/0") || Reply !~ /regular/) return
  Traits[0] = Reply
  disconnect(0)
  Place[0] += start + Taken
  set_name(0, "/./proc/self/fd/0")
}

# `whence` is SEEK_SET (0), SEEK_CUR (1) or SEEK_END (2).
function sys_lseek(fd, offset, whence,  base) {
  if (!((fd += 0) in Flags)) return -9 # EBADF
  if (!fd && !(fd in Name)) adopt_input()
  if (!(fd in Name) || Traits[fd] !~ /regular/) return Traits[fd] ~ /device/ ? 0 : -29 # ESPIPE
  if (whence < 0 || whence > 2) return -22 # EINVAL
  base = whence == 2 || whence && Place[fd] < 0 ? measure(fd) : whence ? Place[fd] + At[fd] : 0
  if (base < 0) return base
  offset += base
  if (offset < 0 || offset > 2147483647) return offset < 0 ? -22 : -75 # EINVAL, EOVERFLOW
  if (offset == Place[fd] + At[fd] && whence != 2) return offset
  flush_output(fd)
  IsLast[fd] = whence == 2 && offset == base
  if ((fd in Way) && offset >= Place[fd] && (offset <= Place[fd] + End[fd] || Misses[fd] == 4)) {
    At[fd] = offset - Place[fd]
    return offset
  }
  base = Misses[fd] + (fd in Way)
  disconnect(fd)
  Misses[fd] = base
  Place[fd] = base == 4 && !may_write(Flags[fd]) ? 0 : offset
  At[fd] = offset - Place[fd]
  return offset
}
