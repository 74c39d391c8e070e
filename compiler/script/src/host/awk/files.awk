# Opening and closing. Flags[fd] holds the flags of `open`, and Name[fd] the name.

#= Flags
BEGIN { Flags[0] = 0; Flags[1] = Flags[2] = 1 }

function has_flag(flags, flag) { return int(flags / flag) % 2 }

# The lowest two bits are O_RDONLY (0), O_WRONLY (1) or O_RDWR (2).
function may_write(flags) { return flags % 4 != 0 }

function host_can(fd, writes) {
  return (fd + 0 in Flags) && Flags[fd + 0] % 4 != 1 - writes ? 0 : -9 # EBADF
}

# A word for the shell. gsub would damage bytes that are not valid in gawk's locale.
function quoted(text,  parts, count, i) {
  count = split(text, parts, "[']")
  for (i = 1; i <= count; i++) text = (i > 1 ? text "'\\''" : "") parts[i]
  return " '" text "'"
}

# Reads a path, into a form that means nothing more to awk or a utility.
function name_at(address) {
  if (!byte(address)) return ""
  if (byte(address) == Code["/"]) return "/." text_at(address)
  return (Folder != "" ? Folder : ".") "/" text_at(address)
}

# awk knows a file by its name, so each descriptor spells it in its own way.
function set_name(fd, name,  i) {
  Path[fd] = "/" (Name[fd] = name)
  for (i = 0; i <= fd; i++) Path[fd] = (name ~ /^\// ? "/." : "./") Path[fd]
  # gawk then survives a failed write.
  if (Traits[fd] ~ /regular|device/) PROCINFO[Path[fd], "NONFATAL"] = 1
}

function find_descriptor(  fd) {
  for (fd = 0; fd in Flags; fd++) ;
  return fd < 256 ? fd : -24 # EMFILE
}

function can_read(name,  record, result) {
  result = (getline record < name) >= 0
  close(name)
  return result
}

# Reading a folder is fatal in mawk, but only through a folder does ".." lead anywhere.
function is_folder(name,  up) {
  for (up = "/.."; length(up) < 150; ) up = up up
  return can_read(name up "/dev/null")
}

# Does what awk can of check_open and describe.
function check_alone(name, flags) {
  if (name == "") return -2 # ENOENT
  Reply = "folder"
  if (is_folder(name)) return may_write(flags) ? -21 : 0 # EISDIR
  if (has_flag(flags, 128)) return -38 # O_EXCL: ENOSYS
  Reply = name !~ /^\/\.\/dev\// ? "regular" : name ~ /tty|pts/ ? "terminal" : ""
  if (may_write(flags) && has_flag(flags, 512)) Reply = Reply " empty" # O_TRUNC
  if (Reply !~ /regular/ || may_write(flags) && has_flag(flags, 64)) return 0 # O_CREAT
  return can_read(name) ? 0 : -2 # ENOENT
}

# A failure to open for writing is fatal in every awk, so the shell tries first. Its answer also has
# <N> for each descriptor N of the same file.
function check_name(name, flags, mode,  other, checks, result) {
  for (other in Name)
    checks = checks "[ ! \"$1\" -ef" quoted(Name[other]) " ] || reply=\"$reply <" other ">\"; "
  checks = sprintf("check_open \"$1\" %d %d", flags, mode) " && { describe \"$1\"; " checks "}"
  result = ask("set --" quoted(name) "; " checks)
  return HasShell < 0 ? check_alone(name, flags) : result
}

function find_sharers(fd,  other) {
  if (Flags[fd] % 4 == 2) Shared[fd] = 1 # O_RDWR
  for (other in Name) {
    if (other + 0 == fd || !may_write(Flags[fd]) && !may_write(Flags[other])) continue
    if (index(Traits[fd], "<" other ">") || Name[other] == Name[fd]) Shared[fd] = Shared[other] = 1
  }
}

function sys_open(path, flags, mode,  fd, name, result) {
  if ((fd = find_descriptor()) < 0) return fd
  if (result = check_name(name = name_at(path), flags, mode)) return result
  Flags[fd] = flags
  Traits[fd] = Reply
  At[fd] = End[fd] = Place[fd] = Broken[fd] = Misses[fd] = 0
  IsLast[fd] = Reply ~ /empty/ || Reply !~ /regular/
  set_name(fd, name)
  if (Reply ~ /regular/) find_sharers(fd)
  if (may_write(flags)) {
    if (HasShell < 0 && has_flag(flags, 512)) printf "" > Path[fd] # O_TRUNC
    else printf "" >> Path[fd]
    if (fd in Shared) take_turn(fd)
  }
  if (match(Traits[fd], /^[0-7]+/)) ask("tool chmod " substr(Traits[fd], 1, RLENGTH) quoted(name))
  return fd
}

function close_streams(fd) {
  if (fd in Way) close(Command[fd])
  if (fd in Path) close(Path[fd])
  delete Way[fd]
  Text[fd] = ""
}

function sys_close(fd,  result) {
  if (!((fd += 0) in Flags)) return -9 # EBADF
  result = host_flush(fd)
  close_streams(fd)
  if ((fd in Name) && Name[fd] == TempDir "/" fd) #? need_temp_dir
    ask("tool rm -f" quoted(Name[fd])) #? need_temp_dir
  delete Flags[fd]
  delete Name[fd]
  delete Path[fd]
  delete Shared[fd]
  delete Sink[fd] #? host_popen
  delete Inode[fd] #? before_command
  return result
}

function sys_is_terminal(fd) {
  if (!((fd += 0) in Flags)) return 0
  if ((fd in Path) || fd > 2) return Traits[fd] ~ /terminal/
  return !ask(":") && !system("[ -t " fd " ]")
}
