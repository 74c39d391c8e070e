# Opening, closing and seeking. awk knows a file by its name, so each descriptor spells the path
# in its own way. That also keeps names such as "-" and "/inet/tcp" from meaning more to awk.

#= Access
BEGIN { Access[0] = "read"; Access[1] = Access[2] = "write" }

function host_can(fd, writes) { return Access[fd + 0] != "" && (Access[fd + 0] == "write") == writes ? 0 : -9 }

# Reading a folder is fatal in mawk, but only through a folder does ".." lead anywhere.
function is_folder(path,  up, record, found) {
  for (up = "/.."; length(up) < 150; ) up = up up
  found = (getline record < (path = path up "/dev/null")) >= 0
  close(path)
  return found
}

function open_input(fd, file,  result) {
  if (is_folder(Path[fd])) return "folder"
  Way[fd] = reads_nul() && Path[fd] !~ /^[.\/]*dev\// ? own_way() : choose_way(fd, file)
  if (Way[fd] == "absent" || Way[fd] == "denied") return Way[fd] == "absent" ? -2 : -13
  if (fd in Command || Way[fd] == "lines" && own_way() != "lines") return "read"
  if (Way[fd] == "lines" && Path[fd] ~ /^[.\/]*dev\/(tty|pts|stdin)/) return "read"
  result = read_text(fd)
  if (result <= 0) close(Path[fd])
  return result >= 0 ? "read" : -2
}

# A failure to open for writing is fatal in every awk, so the shell tries first.
function open_output(fd, file, flags, mode,  creates, keeps, parent, state) {
  creates = int(flags / 64) % 2
  keeps = int(flags / 512) % 2 == 0
  if (is_folder(Path[fd])) return -21
  state = ask_shell("f=" file "; if [ -e \"$f\" ]; then [ -w \"$f\" ] || exec echo denied; [ -s \"$f\" ] && echo filled || echo empty; " \
    "elif [ " creates " = 0 ] || [ ! -d \"${f%/*}\" ]; then echo absent; " \
    "else " (int(mode / 32) % 2 && int(mode / 4) % 2 ? "" : "umask 77; ") "true >\"$f\" && echo new || echo denied; fi")
  if (state == "absent") return -2
  if (creates && int(flags / 128) % 2 && state != "new") return state == "" ? -38 : -17
  if (state == "denied") return -13
  if (keeps && int(flags / 1024) % 2 == 0 && state != "new" && state != "empty") return -38
  if (keeps) printf "" >> Path[fd]
  else printf "" > Path[fd]
  Place[fd] = 0 #? sys_lseek
  Appends[fd] = keeps #? sys_lseek
  return "write"
}

function start_input(fd) {
  At[fd] = End[fd] = Place[fd] = Loaded[fd] = Started[fd] = 0
  return open_input(fd, Quoted[fd])
}

function sys_open(path, flags, mode,  fd, prefix, result) {
  if (!byte(path)) return -2
  prefix = byte(path) == 47 ? "/." : "./"
  for (fd = 3; Access[fd] != ""; fd++) prefix = prefix (byte(path) == 47 ? "/." : "./")
  if (fd > 255) return -24
  if (flags % 4 > 1 || flags % 4 == 0 && int(flags / 64) % 16) return -38
  Path[fd] = prefix text_at(path)
  Quoted[fd] = "'" prefix text_at(path, "'\\''") "'"
  result = flags % 4 ? open_output(fd, Quoted[fd], flags, mode) : start_input(fd)
  if (result + 0 < 0) return result
  Access[fd] = result
  Seeks[fd] = 0 #? sys_lseek
  return fd
}

function stop_input(fd) {
  close(fd in Command ? Command[fd] : Path[fd])
  delete Command[fd]
  Text[fd] = ""
}

function sys_close(fd,  result) {
  if (Access[fd += 0] == "") return -9
  if (fd > 2 && Access[fd] == "write") result = host_flush(fd) + close(Path[fd])
  else if (fd > 2) stop_input(fd)
  Access[fd] = ""
  return result ? -5 : 0
}

function sys_is_terminal(fd) {
  fflush()
  return fd >= 0 && fd < 3 && ask_shell("echo yes") != "" && !system("[ -t " fd + 0 " ]")
}

# Reads the file again, and keeps all of it in hand from now on.
function load_input(fd) {
  if (fd) stop_input(fd)
  else { Path[0] = Quoted[0]; Text[0] = ""; delete Command[0] }
  start_input(fd)
  while (read_more(fd)) ;
  Loaded[fd] = 1
}

# A file that is written is always at its end, which appending has to measure once.
function seek_output(fd, offset, whence) {
  if (Appends[fd]) {
    fflush(Path[fd])
    Path[256] = (Path[fd] ~ /^\// ? "//" : ".//") Path[fd]
    Quoted[256] = Quoted[fd]
    for (start_input(256); fill(256) > 0; ) ;
    stop_input(256)
    Place[fd] = Place[256]
    Appends[fd] = 0
  }
  return (whence ? offset : offset - Place[fd]) ? -38 : Place[fd] + 0
}

function sys_lseek(fd, offset, whence,  here) {
  if (Access[fd += 0] == "") return -9
  if (!fd) Quoted[0] = "/./dev/stdin"
  if (fd == 1 || fd == 2) return -29
  if (!Seeks[fd] && !is_regular(fd)) return -29
  Seeks[fd] = 1
  if (Access[fd] == "write") return seek_output(fd, offset, whence)
  here = Place[fd] + At[fd]
  if (whence == 2 && !Loaded[fd]) { load_input(fd); At[fd] = here }
  offset += whence == 2 ? End[fd] : whence == 1 ? here : 0
  if (offset < 0 || whence < 0 || whence > 2) return -22
  if (!Loaded[fd] && (offset < Place[fd] || offset > Place[fd] + End[fd])) load_input(fd)
  At[fd] = offset - Place[fd]
  return offset
}

# srand returns the seed before, which was the time.
function host_time() {
  srand()
  return srand()
}
