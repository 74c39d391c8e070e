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
# descriptors that share the file.
function sys_open(path, flags, mode,  fd, name, other, checks, result) {
  if ((fd = find_descriptor()) < 0) return fd
  name = name_at(path)
  for (other in Name) if ((flags % 4 || Flags[other] % 4) && Traits[other] ~ /regular/)
    checks = checks "; [ ! \"$1\" -ef" quoted(Name[other]) " ] || reply=\"$reply <" other ">\""
  result = ask("set --" quoted(name) "; check_open \"$1\"" sprintf(" %d %d", flags, mode) " && { describe \"$1\"" checks "; }")
  if (HasShell < 0) result = check_alone(name, flags)
  if (result) return result
  Flags[fd] = flags
  Traits[fd] = Reply
  set_name(fd, name)
  At[fd] = End[fd] = Place[fd] = Broken[fd] = Misses[fd] = 0
  IsLast[fd] = Reply ~ /empty/ || Reply !~ /regular/
  if (flags % 4 == 2 && Reply ~ /regular/) Shared[fd]
  for (other in Name) if (other + 0 != fd && Traits[fd] ~ /regular/ && (index(Traits[fd], "<" other ">") || Name[other] == name && (flags % 4 || Flags[other] % 4))) {
    Shared[fd]; Shared[other]
  }
  if (flags % 4 && (fd in Shared)) take_turn(fd)
  if (flags % 4 && HasShell < 0 && int(flags / 512) % 2) printf "" > Path[fd]
  else if (flags % 4) printf "" >> Path[fd]
  if (match(Traits[fd], /^[0-7]+/)) ask("tool chmod " substr(Traits[fd], 1, RLENGTH) quoted(name))
  return fd
}

function sys_close(fd,  result) {
  if (!((fd += 0) in Flags)) return -9
  result = host_flush(fd)
  if (fd in Piped) { close(Piped[fd]); delete Piped[fd]; delete Sink[fd]; delete Path[fd]; delete Way[fd] } #? host_popen
  disconnect(fd) #? set_name
  if ((fd in Name) && Name[fd] == Attic "/" fd) ask("tool rm -f" quoted(Name[fd])) #? need_attic
  delete Name[fd]; delete Path[fd]; delete Shared[fd] #? set_name
  delete Flags[fd]
  return result
}

function sys_is_terminal(fd) {
  if (!((fd += 0) in Flags) || (fd in Path) || fd > 2) return (fd in Flags) && Traits[fd] ~ /terminal/
  return !ask(":") && !system("[ -t " fd " ]")
}
