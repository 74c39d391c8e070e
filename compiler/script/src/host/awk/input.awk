# Input. The bytes in hand for a descriptor are in its own part of In, from 1 to End[fd]; the
# program has taken At[fd] of them. Way[fd] says how more arrive:
#   lines     by getline, from a terminal or in gawk, which tells whether the last one ended
#   whole     by one getline, since other awks do not tell
#   od        through od, where awk cannot read a NUL or the file may never end
#   pieces    the same, with dd to take just what a pipe holds

# Runs a command in /bin/sh and returns the line that it prints, or "" if there is no shell.
function ask_shell(command,  answer) {
  if (!HasShell) { HasShell = (getline answer < "/bin/sh") > 0 ? 1 : -1; close("/bin/sh") }
  answer = ""
  if (HasShell > 0) {
    command = "PATH=/usr/bin:/bin${PATH:+:$PATH}; exec 2>/dev/null; " command
    command | getline answer
    close(command)
  }
  return answer ""
}

function reads_nul() { return length(sprintf("%c", 0)) }

# It takes only one character for RS. Mistaking another awk for it costs nothing but time.
function is_posix_gawk() { return "AWKPATH" in ENVIRON }

function own_way() { return ("version" in PROCINFO) ? "lines" : "whole" }

# Chooses the way for standard input, or for a file given as the shell would write it.
function choose_way(fd, file,  kind) {
  if (own_way() == "lines") return "lines"
  kind = ask_shell("f=" (file ? file : "/dev/stdin") "; " \
    (file ? "[ -e \"$f\" ] || exec echo absent; [ -r \"$f\" ] || exec echo denied; [ -c \"$f\" ] && exec <\"$f\" || exec </dev/null; " : "") \
    "if [ -t 0 ]; then echo terminal; elif ! command -v od >/dev/null; then echo bare; " \
    "elif [ -f \"$f\" ]; then echo regular; elif command -v dd >/dev/null; then echo pieces; else echo od; fi")
  if (kind == "absent" || kind == "denied") return kind
  if (kind == "terminal") return "lines"
  if (kind == "" || kind == "bare" || kind == "regular" && reads_nul() && !is_posix_gawk()) return "whole"
  kind = kind == "pieces" && !file ? kind : "od"
  Command[fd] = "PATH=/usr/bin:/bin${PATH:+:$PATH}; exec 2>/dev/null; " \
    (kind == "pieces" ? "dd bs=65536 count=1 | " : "") "od -An -v -tu1" (file ? " <" file : "")
  return kind
}

# Without a shell to ask, a file is taken to be regular.
function is_regular(fd) { return ask_shell("[ -f " Quoted[fd] " ] || echo no") == "" }

function get_record(fd) { return (fd in Path) ? (getline Record < Path[fd]) : (getline Record) }

# All the records that are left, with the separator between them.
function join_records(fd, separator,  text) {
  RS = separator
  if ((Got = get_record(fd)) > 0) for (text = Record; get_record(fd) > 0; ) text = text RS Record
  RS = "\n"
  return text ""
}

# Reads into Text[fd], and returns as getline does. Joining loses a separator at the very end, but
# a file cannot end in two different ones.
function read_text(fd,  again) {
  Offset[fd] = 1
  if (Way[fd] == "lines") {
    Text[fd] = (Got = get_record(fd)) > 0 ? Record (own_way() == "lines" ? RT : "\n") : ""
    return Got
  }
  Text[fd] = join_records(fd, is_posix_gawk() ? "\001" : "^$")
  if (Got > 0 && is_posix_gawk() && fd && is_regular(fd)) {
    close(Path[fd])
    if ((again = join_records(fd, "\n")) == Text[fd] "\001") Text[fd] = again
  }
  return Got
}

# Adds to the bytes in hand. Returns whether there were more.
function read_more(fd,  before, record, piece) {
  before = End[fd] + 0
  if (!(fd in Way)) Way[fd] = choose_way(fd)
  if (Way[fd] == "od" || Way[fd] == "pieces") {
    if (!Started[fd]++ || Way[fd] == "pieces") fflush()
    while ((Way[fd] == "pieces" || End[fd] < before + 256) && (Command[fd] | getline record) > 0) take_numbers(fd, record)
    if (Way[fd] == "pieces") close(Command[fd])
  } else {
    if (Text[fd] == "") {
      if (!fd || Way[fd] == "lines" && Path[fd] ~ /^[.\/]*dev\//) fflush()
      read_text(fd)
    }
    if (Offset[fd] == 1) Divisible[fd] = length("\303\251") == 2 || Text[fd] ~ /^[\t\n\r -~]*$/
    piece = Divisible[fd] ? substr(Text[fd], Offset[fd], 8192) : Text[fd]
    if (!Divisible[fd] || length(piece) < 8192) Text[fd] = ""
    Offset[fd] += 8192
    take_text(fd, piece)
  }
  return End[fd] > before
}

#+ ArgumentCount
# Replaces the bytes in hand. Returns their number, or an error.
function fill(fd) {
  if (Access[fd] == "folder") return -21
  if (Loaded[fd]) return At[fd] == End[fd] && read_more(fd) ? End[fd] - At[fd] : 0 #? sys_lseek
  Place[fd] += End[fd] #? sys_lseek
  At[fd] = End[fd] = 0
  read_more(fd)
  return End[fd]
}

function host_get(fd) {
  if (At[fd] >= End[fd] && (Filled = fill(fd)) <= 0) return Filled ? Filled : -4096
  return In[fd * 67108864 + ++At[fd]]
}

function host_getchar() { return At[0] < End[0] || fill(0) > 0 ? In[++At[0]] : -1 }

function sys_read(fd, address, count,  ready) {
  if (host_can(fd += 0, 0)) return -9
  if (!count) return 0
  ready = At[fd] < End[fd] ? End[fd] - At[fd] : fill(fd)
  if (count > 0 && count < ready) ready = count
  if (ready > 0) unpack(fd, address, ready)
  return ready
}
