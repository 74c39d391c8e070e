# Input. The bytes in hand for a descriptor are in its own part of In, from 1 to End[fd]; the
# program has taken At[fd] of them. Traits[fd] holds the words from `describe`, and Way[fd] says how
# more bytes arrive:
#   lines     by getline, from a terminal or in gawk, which tells whether the last one ended
#   whole     by one getline, since other awks do not tell
#   listed    through od, where awk cannot read a NUL or the file may never end
#   pieces    the same, with dd to take just what a pipe holds
#   ended     no more, and once the program has been told so: exhausted
# A command's last line is "end", because at the true end mawk would wait for any child at all.

#! sh
# Has /bin/sh run functions from the tools folder. Returns 0 or an error, and the answer in Reply.
function ask(command,  line, count, last) {
  flush_all()
  if (!HasShell) {
    HasShell = (getline line < "/bin/sh") > 0 ? 1 : -1
    close("/bin/sh")
  }
  Reply = ""
  if (HasShell < 0) return -38 # ENOSYS
  command = Shell "exec 2>/dev/null; reply=; " Umask command "; printf '%s\\n%s\\n' \"$reply\" $?"
  for (; (command | getline line) > 0; last = line)
    if (count++) Reply = Reply (count > 2 ? "\n" : "") last
  close(command)
  return count ? 0 - last : -5 # EIO
}

function reads_nul() { return length(sprintf("%c", 0)) }

# It takes only one character for RS. Mistaking another awk for it costs nothing but time.
function is_posix_gawk() { return "AWKPATH" in ENVIRON }

function own_way() { return ("version" in PROCINFO) ? "lines" : "whole" }

# Whether every byte can be read.
function host_reads_binary() { return reads_nul() || !ask("has od") }

function start_input(fd,  traits) {
  if (!(fd in Path) && own_way() != "lines") {
    ask("describe /dev/stdin")
    Traits[fd] = Reply
  }
  traits = Traits[fd]
  Way[fd] = traits ~ /terminal/ ? "lines" : own_way()
  if (traits ~ /od/ && Way[fd] != "lines" &&
      !(traits ~ /regular/ && reads_nul() && !is_posix_gawk()))
    Way[fd] = traits ~ /dd/ && traits !~ /regular/ && !(fd in Path) ? "pieces" : "listed"
  if (traits ~ /folder/) Way[fd] = "folder"
  Waits[fd] = traits !~ /regular/ # then a prompt must show first
  Command[fd] = Way[fd] == "pieces" ? "list_piece 65536" : "list_bytes"
  if (fd in Path) start_file(fd) #? set_name
  Command[fd] = Shell "exec 2>/dev/null; " Command[fd] "; echo end " fd
}

# With a plain getline, gawk would skip a folder on standard input.
function get_record(fd) {
  if (fd in Path) return (getline Record < Path[fd])
  return ("version" in PROCINFO) ? (getline Record < "-") : (getline Record)
}

# All the records that are left, with the separator between them. With one that cannot match, only
# a NUL, which is lost, makes busybox awk start another.
function join_records(fd, separator,  text) {
  RS = separator
  if ((Got = get_record(fd)) > 0)
    for (text = Record; get_record(fd) > 0; text = text RS Record) if (RS == "^$") Got = -1
  RS = "\n"
  return Got > 0 ? text : ""
}

# Reads into Text[fd], and sets Got as getline does. Joining loses a separator at the very end, but
# a file cannot end in two different ones.
function read_text(fd,  again) {
  Offset[fd] = 1
  if (Way[fd] == "lines")
    Text[fd] = (Got = get_record(fd)) > 0 ? Record (own_way() == "lines" ? RT : "\n") : ""
  else Text[fd] = join_records(fd, is_posix_gawk() ? "\001" : "^$")
  if (Got > 0 && is_posix_gawk() && (fd in Path) && Way[fd] == "whole" && Traits[fd] ~ /regular/) {
    close(Path[fd])
    if ((again = join_records(fd, "\n")) == Text[fd] "\001") Text[fd] = again
  }
  if (Got < 0) Broken[fd] = 1
}

# Adds to the bytes in hand. Returns how many, or an error.
function read_more(fd,  before, record, piece) {
  if (!(fd in Way)) start_input(fd)
  before = End[fd] + 0
  if (Way[fd] == "folder") return -21 # EISDIR
  if (Waits[fd]) flush_all()
  if (Way[fd] == "listed" || Way[fd] == "pieces") {
    while ((Way[fd] == "pieces" || End[fd] < before + 256) &&
        (Command[fd] | getline record) > 0 && record !~ /^[-e]/)
      End[fd] = store_numbers(fd * Stride + End[fd], record) - fd * Stride
    if (Way[fd] == "pieces") close(Command[fd])
    else if (record ~ /^[-e]/) Way[fd] = "ended"
    if (record == "-1") Broken[fd] = 1
  } else if (Way[fd] == "lines" || Way[fd] == "whole") {
    if (Text[fd] == "") read_text(fd)
    if (Offset[fd] == 1) Divisible[fd] = length("\303\251") == 2 || Text[fd] ~ /^[\t\n\r -~]*$/
    piece = Divisible[fd] ? substr(Text[fd], Offset[fd], 8192) : Text[fd]
    if (!Divisible[fd] || length(piece) < 8192) Text[fd] = ""
    Offset[fd] += 8192
    take_text(fd, piece)
  }
  return End[fd] > before ? End[fd] - before : Broken[fd] ? -5 : 0 # EIO
}

#+ ArgumentCount
# Replaces the bytes in hand. Returns how many are ready, or an error.
function fill(fd) {
  if ((fd in Name) && Traits[fd] ~ /regular/) return fill_from_file(fd) #? set_name
  if (!fd) Taken += End[fd] #? sys_lseek
  At[fd] = End[fd] = 0
  return read_more(fd)
}

function host_get(fd) {
  if (At[fd] >= End[fd] && (Filled = fill(fd)) <= 0) return Filled ? Filled : -4096 # HOST_END
  return In[fd * Stride + ++At[fd]]
}

function host_getchar() { return At[0] < End[0] || fill(0) > 0 ? In[++At[0]] : -1 }

function sys_read(fd, address, count,  ready) {
  if (host_can(fd += 0, 0)) return -9 # EBADF
  if (!count) return 0
  ready = At[fd] < End[fd] ? End[fd] - At[fd] : fill(fd)
  if (count > 0 && count < ready) ready = count
  if (ready > 0) unpack(fd, address, ready)
  return ready
}
