# Opening and closing. Flags[fd] holds the flags of `open`, and Name[fd] the name.

#= Flags
BEGIN { Flags[0] = 0; Flags[1] = Flags[2] = 1 }

function host_can(fd, writes) { return (fd + 0 in Flags) && Flags[fd + 0] % 4 != 1 - writes ? 0 : -9 }

# A word for the shell. gsub would damage bytes that are not valid in gawk's locale.
function quoted(text,  parts, count, i) {
  count = split(text, parts, "[']")
  for (i = 1; i <= count; i++) text = (i > 1 ? text "'\\''" : "") parts[i]
  return " '" text "'"
}

# Reads a path, into a form that means nothing more to awk or a utility.
function name_at(address) {
  return byte(address) ? (byte(address) == 47 ? "/." : Folder != "" ? Folder "/" : "./") text_at(address) : ""
}

# awk knows a file by its name, so each descriptor spells it in its own way.
function set_name(fd, name,  i) {
  Path[fd] = "/" (Name[fd] = name)
  for (i = 0; i <= fd; i++) Path[fd] = (name ~ /^\// ? "/." : "./") Path[fd]
  if (Traits[fd] ~ /regular|device/) PROCINFO[Path[fd], "NONFATAL"] = 1 # gawk then survives a failed write
}

function find_descriptor(  fd) {
  for (fd = 0; fd in Flags; fd++) ;
  return fd < 256 ? fd : -24
}

# Does what awk can of check_open and describe. Reading a folder is fatal in mawk, but only through
# a folder does ".." lead anywhere.
function check_alone(name, flags,  up, record, found) {
  for (up = "/.."; length(up) < 150; ) up = up up
  found = (getline record < (up = name up "/dev/null")) >= 0
  close(up)
  Reply = found ? "folder" : name !~ /^\/\.\/dev\// ? "regular" : name ~ /tty|pts/ ? "terminal" : ""
  if (name == "" || found) return name == "" ? -2 : flags % 4 ? -21 : 0
  if (int(flags / 128) % 2) return -38
  if (flags % 4 && int(flags / 512) % 2) Reply = Reply " empty"
  if (Reply !~ /regular/ || flags % 4 && int(flags / 64) % 2) return 0
  found = (getline record < name) >= 0
  close(name)
  return found ? 0 : -2
}

# A failure to open for writing is fatal in every awk, so the shell tries first. It also finds the
# descriptors that share the file, which go in Shared.
function open_file(job, path, flags, mode,  fd, name, other, checks, result) {
  if ((fd = find_descriptor()) < 0) return fd
  name = name_at(path)
  for (other in Name) checks = checks "; [ ! \"$1\" -ef" quoted(Name[other]) " ] || reply=\"$reply <" other ">\""
  result = ask("set --" quoted(name) "; " job " \"$1\"" sprintf(" %d %d", flags, mode) " && { describe \"$1\"" checks "; }")
  if (HasShell < 0) result = check_alone(name, flags)
  if (result) return result
  for (other in Name) if ((flags % 4 || Flags[other] % 4) && Reply ~ /regular/ && (index(Reply, "<" other ">") || Name[other] == name)) Shared[fd] = Shared[other] = 1
  Flags[fd] = flags
  Traits[fd] = Reply
  At[fd] = End[fd] = Broken[fd] = 0
  set_name(fd, name)
  if (flags % 4 && HasShell < 0 && int(flags / 512) % 2) printf "" > Path[fd]
  else if (flags % 4) printf "" >> Path[fd]
  if (match(Traits[fd], /^[0-7]+/)) ask("tool chmod " substr(Traits[fd], 1, RLENGTH) quoted(name))
  return fd
}

function sys_open(path, flags, mode,  fd) {
  if ((fd = open_file("check_open", path, flags, mode)) < 0) return fd
  Place[fd] = Misses[fd] = 0
  IsLast[fd] = Traits[fd] ~ /empty/ || Traits[fd] !~ /regular/
  if (flags % 4 == 2 && Traits[fd] ~ /regular/) Shared[fd] = 1
  if (flags % 4 && (fd in Shared)) take_turn(fd)
  return fd
}

# `open` for a program that only reads or replaces files, and cannot seek or see errno.
function host_open_plain(path, flags, mode,  fd) {
  if ((fd = open_file("try_open", path, flags, mode)) >= 0 && flags) spoil_others(fd)
  return fd < 0 ? -1 : fd
}

# Such a program keeps no positions, so a change to a file makes its other descriptors fail.
function spoil_others(fd,  other) {
  if (fd in Shared) for (other in Shared) if (other + 0 != fd) {
    if (Flags[other]) Failed[other] = -5
    else { At[other] = End[other]; Broken[other] = Way[other] = "ended" }
  }
}

function close_streams(fd) {
  if (fd in Way) close(Command[fd])
  if (fd in Path) close(Path[fd])
  delete Way[fd]
  Text[fd] = ""
}

function sys_close(fd,  result) {
  if (!((fd += 0) in Flags)) return -9
  result = host_flush(fd)
  if (fd in Sink) { close(Sink[fd]); delete Sink[fd]; delete Path[fd] } #? host_popen
  close_streams(fd)
  if ((fd in Name) && Name[fd] == Attic "/" fd) ask("tool rm -f" quoted(Name[fd])) #? need_attic
  delete Flags[fd]; delete Name[fd]; delete Path[fd]; delete Shared[fd]
  delete Inode[fd] #? before_command
  return result
}

function sys_is_terminal(fd) {
  if (!((fd += 0) in Flags) || (fd in Path) || fd > 2) return (fd in Flags) && Traits[fd] ~ /terminal/
  return !ask(":") && !system("[ -t " fd " ]")
}
