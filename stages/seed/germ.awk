#!/bin/sh
"exec" "awk" "-f" "$0" "--" "$@"
# Translated from C by sprout. Outside commands that it may run: chmod, dd, od, sh.

function _same_text(_left, _right) {
  for (;;) {
    t1 = (int((M[K = int(_left / 4)] + 4294967296) * Down[_left - K * 4]) + 128) % 256 - 128
    if (t1 != (int((M[K = int(_right / 4)] + 4294967296) * Down[_right - K * 4]) + 128) % 256 - 128) break
    if (!t1) return 1
    ++_left
    ++_right
  }
  return 0
}

function _print(_text) {
  while (int((M[K = int(_text / 4)] + 4294967296) * Down[_text - K * 4]) % 256) {
    _write(2, _text, 1)
    ++_text
  }
}

function _print_number(_value,   _digits) {
  _digits = 1000 # "0123456789"
  if (_value >= 10) {
    if ((DEPTH -= 3) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
    _print_number(int(_value / 10))
    DEPTH += 3
  }
  _write(2, _digits + _value % 10, 1)
}

function _fail_about(_message, _subject) {
  _print(_source_path)
  if (_line) {
    _print(1012) # ":"
    _print_number(_line)
  }
  _print(1016) # ": error: "
  _print(_message)
  _print(_subject)
  _print(1028) # "\n"
  _exit(1)
}

function _fail(_message) {
  _fail_about(_message, 1032) # ""
}

function _file_name(_path) {
  _name = _path
  for (;;) {
    t1 = (int((M[K = int(_path / 4)] + 4294967296) * Down[_path - K * 4]) + 128) % 256 - 128
    if (!t1) break
    if (t1 == 47) _name = _path + 1
    ++_path
  }
  return _name
}

function _protect_source(_path2) {
  t2 = _file_name(_path2)
  if (_same_text(t2, _file_name(_output_path))) _fail(1036) # "the output is named like a source"
}

function _emit(_bytes2) {
  if (_bytes2 > 255) {
    if ((DEPTH -= 2) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
    _emit(int(_bytes2 / 256))
    DEPTH += 2
  }
  if (_code_size > 983040) _fail(1072) # "the program is too large"
  store_byte(_code + _code_size, _bytes2)
  ++_code_size
}

function _store_word(_at, _word) {
  for (_i = -1; ++_i < 4; ) {
    store_byte(_at + _i, shift_right(_word, _i * 8))
  }
}

function _emit_word(_word) {
  _store_word((_code + _code_size + 6442450944) % 4294967296 - 2147483648, _word)
  if ((_code_size += 4) > 2147483647) _code_size -= 4294967296
}

function _emit_with_word(_bytes, _word2) {
  _emit(_bytes)
  _emit_word(_word2)
}

function _jump_back(_instruction, _target2) {
  _emit(_instruction)
  _emit_word((_target2 - _code_size + 10737418236) % 4294967296 - 2147483648)
}

function _jump_forward(_instruction, _chain) {
  _emit_with_word(_instruction, _chain)
  return _code_size
}

function _land(_chain) {
  while (_chain) {
    if ((_at = _code + _chain - 4) > 2147483647) _at -= 4294967296
    _previous = 0
    for (_i = -1; ++_i < 4; ) {
      if ((_previous += int((M[K = int((A = _at + _i) / 4)] + 4294967296) * Down[A - K * 4]) % 256 * Power[_i * 8]) > 2147483647) _previous -= 4294967296
    }
    _store_word(_at, (_code_size - _chain + 6442450944) % 4294967296 - 2147483648)
    _chain = _previous
  }
}

function _describe_segment(_kind, _start, _file_size, _address, _size, _access) {
  _emit_word(_kind)
  _emit_word(_start)
  _emit_word(_address)
  _emit_word(0)
  _emit_word(_file_size)
  _emit_word(_size)
  _emit_word(_access)
  _emit_word(4096)
}

function _write_executable(_data_size, _memory_size) {
  _image_size = _code_size
  _code_end = _image_size - _data_size
  _data_start = (int((_code_end + 2147483648) / 4096) - 524288) * 4096
  _code_size = 0
  _emit_word(1179403647)
  _emit_word(65793)
  _emit_word(0)
  _emit_word(0)
  _emit_word(196610)
  _emit_word(1)
  _emit_word(134512788)
  _emit_word(52)
  _emit_word(0)
  _emit_word(0)
  _emit_word(2097204)
  _emit_word(3)
  _emit_word(0)
  _describe_segment(1, 0, _code_end, 134512640, _code_end, 5)
  _describe_segment(1, _data_start, _data_size, 150994944, _memory_size, 6)
  _describe_segment(1685382481, 0, 0, 0, 0, 6)
  M[640] = 493
  _file = _open(_output_path, 577, 2560)
  if (_file >= 0) {
    _written = _write(_file, _code, _image_size)
    if (!_close(_file) && _written == _image_size) return
    M[640] = 493
    _open(_output_path, 577, 2560)
  }
  _fail_about(1100, _output_path) # "cannot write "
}

function _define_operator(_operator, _level, _bytes) {
  M[M_precedence + _operator] = _level
  M[M_encoding + _operator] = _bytes
}

function _define_operators() {
  _define_operator(63, 1, 0)
  _define_operator(380, 2, 5)
  _define_operator(294, 3, 4)
  _define_operator(124, 4, 2504)
  _define_operator(94, 5, 12744)
  _define_operator(38, 6, 8648)
  _define_operator(573, 7, 4)
  _define_operator(545, 7, 5)
  _define_operator(60, 8, 12)
  _define_operator(62, 8, 15)
  _define_operator(572, 8, 14)
  _define_operator(574, 8, 13)
  _define_operator(316, 9, 54240)
  _define_operator(318, 9, 54264)
  _define_operator(43, 10, 456)
  _define_operator(45, 10, 10696)
  _define_operator(42, 11, 1028033)
  _define_operator(47, 11, 10090489)
  _define_operator(37, 11, 10090489)
}

function _next_character() {
  if (_cursor == _chunk_end) {
    if ((_cursor = _source + 16) > 2147483647) _cursor -= 4294967296
    t2 = _cursor
    if ((_chunk_end = t2 + _read(+M[_source / 4], _cursor, 256)) * _chunk_end > 4.6e18) _chunk_end = wrap(_chunk_end)
    if ((_chunk_end + 4294967296) % 4294967296 < (_cursor + 4294967296) % 4294967296) _fail(1116) # "cannot read the file"
    _character = 256
    if (_chunk_end == _cursor) return
  }
  _character = int((M[K = int(_cursor / 4)] + 4294967296) * Down[_cursor - K * 4]) % 256
  ++_cursor
}

function _accept_character(_wanted) {
  if (_character != _wanted) return 0
  _next_character()
  return 1
}

function _enter_file(_path3) {
  if ((_outer = _source + 272) > 2147483647) _outer -= 4294967296
  _length = 0
  M[_source / 4 + 1] = _line
  M[_source / 4 + 2] = _cursor
  M[_source / 4 + 3] = _chunk_end
  if (_include_depth == 8) _fail(1140) # "includes nest too deeply"
  if (++_include_depth > 2147483647) _include_depth -= 4294967296
  _source += 4368
  _i = 0
  for (;;) {
    t1 = (int((M[K = int((A = _outer + _i) / 4)] + 4294967296) * Down[A - K * 4]) + 128) % 256 - 128
    if (!t1 || int((M[K = int(_path3 / 4)] + 4294967296) * Down[_path3 - K * 4]) % 256 == 47) break
    store_byte(_source + 272 + _i, t1)
    if (int((M[K = int((A = _outer + _i) / 4)] + 4294967296) * Down[A - K * 4]) % 256 == 47) _length = _i + 1
    ++_i
  }
  for (;;) {
    t2 = (int((M[K = int(_path3 / 4)] + 4294967296) * Down[_path3 - K * 4]) + 128) % 256 - 128
    if (!t2) break
    store_byte((_source + 272 + _length + 2147483648) % 2147483648, t2)
    if (++_length > 2147483647) _length -= 4294967296
    if (_length == 4096) _fail(1168) # "the path is too long"
    ++_path3
  }
  store_byte((_source + 272 + _length + 2147483648) % 2147483648, 0)
  _protect_source(_source > 2147483375 ? _source - 4294967024 : _source + 272)
  M[640] = 0
  R = _open(_source > 2147483375 ? _source - 4294967024 : _source + 272, 0, 2560)
  M[_source / 4] = R
  if (M[_source / 4] < 0) _fail_about(1192, _source + 272) # "cannot open "
  _source_path = _source + 272
  _line = 1
  _cursor = _chunk_end
  _next_character()
  if (!_accept_character(239)) return
  if (!_accept_character(187) || !_accept_character(191)) _fail(1208) # "broken byte order mark"
}

function _leave_file() {
  _close(+M[_source / 4])
  if (--_include_depth < -2147483648) _include_depth += 4294967296
  _source -= 4368
  _source_path = _source + 272
  _line = +M[_source / 4 + 1]
  _cursor = +M[_source / 4 + 2]
  _chunk_end = +M[_source / 4 + 3]
}

function _read_name() {
  _hash = 0
  _end = _token_text
  while (M[M_digit_rank + _character]) {
    if (_end == _texts + 65535) _fail(1232) # "too much text in names"
    _hash = (_hash * 5 + _character) % 512
    store_byte(_end, _character)
    _next_character()
    ++_end
  }
  store_byte(_end, 0)
  _token_name = +M[M_buckets + _hash]
  while (_token_name) {
    if (_same_text(+M[_token_name / 4], _token_text)) break
    _token_name = +M[_token_name / 4 + 1]
  }
  if (!_token_name) {
    if (_name_count == 4096 || _end == _texts + 65535) _fail(1256) # "too many names"
    _token_name = _names
    _token_name = (_token_name + _name_count * 40 + 88046829568) % 4294967296 - 2147483648
    if (++_name_count > 2147483647) _name_count -= 4294967296
    M[_token_name / 4] = _token_text
    M[_token_name / 4 + 2] = 257
    M[_token_name / 4 + 1] = +M[M_buckets + _hash]
    M[M_buckets + _hash] = _token_name
    _token_text = _end + 1
  }
  _token = +M[_token_name / 4 + 2]
}

function _read_number() {
  _base = 10
  if (_accept_character(48)) _base = 8
  if (_accept_character(120)) _base = 16
  _token = 258
  _token_number = 0
  while (M[M_digit_rank + _character]) {
    _digit = M[M_digit_rank + _character] - 1
    if (_digit >= _base || _token_number > int(((2147483647 - _digit + 2147483648) % 4294967296 - 2147483648) / _base)) _fail(1272) # "the number is not a plain int"
    _token_number = (_token_number * _base + _digit + 40802189312) % 4294967296 - 2147483648
    _next_character()
  }
}

function _read_quoted_character() {
  _escaped = _accept_character(92)
  _value2 = _character
  if (_value2 < 32 || _value2 > 126) _fail(1304) # "a literal holds only printable ASCII"
  _next_character()
  if (!_escaped || _value2 == 92 || _value2 == 39 || _value2 == 34) return _value2
  if (_value2 != 110) _fail(1344) # "this escape is outside the subset"
  return 10
}

function _skip_comment() {
  for (;;) {
    _next_character()
    while (_character == 42) {
      _next_character()
      if (_accept_character(47)) return
      if (_character == 92) _fail(1380) # "a line splice could end this comment"
    }
    if (_character == 10) _line = _line > 2147483646 ? _line - 4294967295 : _line + 1
    if (_character == 256) _fail(1420) # "unterminated comment"
  }
}

function _next_token() {
  while (_character <= 32 || _character == 47) {
    _token = _character
    _next_character()
    if (_token == 10) _line = _line > 2147483646 ? _line - 4294967295 : _line + 1
    if (_token == 47) {
      if (_character != 42) {
        if (_accept_character(61)) _token = _token > 2147483135 ? _token - 4294966784 : _token + 512
        return
      }
      _skip_comment()
    }
  }
  if (!_tokens_left) _fail(1444) # "the declaration is too long"
  --_tokens_left
  if (M[M_digit_rank + _character]) {
    if (_character > 57) {
      _read_name()
    } else {
      _read_number()
    }
    return
  }
  _token = _character
  _next_character()
  if (M[(M_precedence + _token + 2147483648) % 536870912] || _token == 61 || _token == 33) {
    if (M[(M_precedence + _token + 2147483904) % 536870912] || _token == 43 || _token == 45) {
      t1 = _accept_character(_token) * 256
      if ((_token += t1) > 2147483647) _token -= 4294967296
    }
    if (_token == 45 && _character == 62) {
      _token = 260
      _next_character()
    } else if (_accept_character(61)) {
      if ((_token += 512) > 2147483647) _token -= 4294967296
    }
  } else if (_token == 39) {
    _token = 258
    _token_number = _read_quoted_character()
    if (!_accept_character(39)) _fail(1472) # "expected one character between quotes"
  } else if (_token == 34) {
    _token = 259
    _text_end = _token_text
    while (!_accept_character(34)) {
      if (_text_end == _texts + 65535) _fail(1512) # "the string is too long"
      t2 = _read_quoted_character()
      store_byte(_text_end, t2)
      ++_text_end
    }
    store_byte(_text_end, 0)
  }
}

function _accept(_wanted) {
  if (_token != _wanted) return 0
  _next_token()
  return 1
}

function _expect(_punctuator) {
  if (_token != _punctuator) {
    store_byte(_token_text, _punctuator)
    store_byte(_token_text + 1, 0)
    _fail_about(1536, _token_text) # "expected "
  }
  _next_token()
}

function _expect_name() {
  _name4 = _token_name
  if (_token != 257) _fail(1548) # "expected a name"
  _next_token()
  return _name4
}

function _read_from(_text) {
  _cursor = _text
  _next_character()
}

function _start_lexer() {
  for (_i = -1; ++_i <= 25; ) {
    M[M_digit_rank + _i % 10 + 48] = _i % 10 + 1
    M[M_digit_rank + _i + 97] = _i + 11
    M[M_digit_rank + _i + 65] = _i + 11
  }
  M[M_digit_rank + 95] = +M[M_digit_rank + 122]
  _source = _sources
  _token_text = _texts
  _tokens_left = 1024
  _read_from(1564) # "break continue else for if return while void struct char int"...
  for (_keyword = 383; ++_keyword <= 395; ) {
    _next_token()
    M[_token_name / 4 + 2] = _keyword
  }
}

function _new_type(_kind2, _size2, _target) {
  if (_type_count == 1024) _fail(1632) # "too many types"
  _made = _types
  _made += _type_count * 20
  ++_type_count
  M[_made / 4] = _kind2
  M[_made / 4 + 1] = _size2
  M[_made / 4 + 2] = _target
  return _made
}

function _pointer_to(_target2) {
  if (!M[_target2 / 4 + 3]) M[_target2 / 4 + 3] = _new_type(396, 4, _target2)
  return +M[_target2 / 4 + 3]
}

function _size_of(_type3) {
  if (!M[_type3 / 4 + 1]) _fail(1648) # "the type has no size"
  return +M[_type3 / 4 + 1]
}

function _add_object(_used, _type4) {
  if (_used > 536870912) _fail(1672) # "the variables are too large"
  return (int(((_used + _size_of(_type4) + 6442450947) % 4294967296 - 2147483648 + 2147483648) / 4) - 536870912) * 4
}

function _declare(_name2, _place2, _offset2, _type2) {
  if (M[_name2 / 4 + 4]) _fail_about(1700, +M[_name2 / 4]) # "already declared: "
  M[_name2 / 4 + 4] = _place2
  M[_name2 / 4 + 5] = _offset2
  M[_name2 / 4 + 6] = _type2
  M[_name2 / 4 + 7] = _last_declared
  _last_declared = _name2
}

function _forget_names_after(_last_kept) {
  while (_last_declared != _last_kept) {
    M[_last_declared / 4 + 4] = 0
    _last_declared = +M[_last_declared / 4 + 7]
  }
}

function _parse_array_suffix(_element) {
  if (!_accept(91)) return _element
  _count4 = _parse_constant()
  if (_count4 < 1 || _count4 > int(536870912 / divisor(_size_of(_element)))) _fail(1720) # "the array size is out of range"
  _expect(93)
  return _new_type(1, multiply(_count4, +M[_element / 4 + 1]), _element)
}

function _parse_struct(  _name7, _size3, _member2) {
  _name7 = _expect_name()
  _size3 = 0
  if (!M[_name7 / 4 + 3]) M[_name7 / 4 + 3] = _new_type(392, 0, 0)
  if (!_accept(123)) return +M[_name7 / 4 + 3]
  if (M[M[_name7 / 4 + 3] / 4 + 4]) _fail_about(1752, +M[_name7 / 4]) # "already defined: struct "
  while (!_accept(125)) {
    if (_member_count == 1024) _fail(1780) # "too many members"
    _member2 = _members
    _member2 += _member_count * 16
    ++_member_count
    M[_member2 / 4 + 3] = +M[M[_name7 / 4 + 3] / 4 + 4]
    M[M[_name7 / 4 + 3] / 4 + 4] = _member2
    if ((DEPTH -= 4) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
    _parse_type()
    DEPTH += 4
    M[_member2 / 4 + 1] = R
    M[_member2 / 4] = _expect_name()
    M[_member2 / 4 + 1] = _parse_array_suffix(+M[_member2 / 4 + 1])
    M[_member2 / 4 + 2] = _size3
    _size3 = _add_object(_size3, +M[_member2 / 4 + 1])
    _expect(59)
  }
  M[M[_name7 / 4 + 3] / 4 + 1] = _size3
  return +M[_name7 / 4 + 3]
}

function _parse_enum() {
  _accept(257)
  if (!_accept(123)) return
  _value4 = -1
  while (!_accept(125)) {
    _name6 = _expect_name()
    if (_accept(61)) {
      _value4 = _parse_constant()
    } else {
      if (++_value4 > 2147483647) _value4 -= 4294967296
    }
    _declare(_name6, 2, _value4, _int_type)
    if (_token != 125) _expect(44)
  }
}

function _parse_type() {
  _type6 = _int_type
  _keyword2 = _token
  if (_keyword2 < 391 || _keyword2 > 395) _fail(1800) # "expected a type of the subset"
  _next_token()
  if (_keyword2 == 391) {
    _type6 = _void_type
  } else if (_keyword2 == 393) {
    _type6 = _char_type
  } else if (_keyword2 == 392) {
    _type6 = _parse_struct()
  } else if (_keyword2 == 395) {
    _parse_enum()
  }
  while (_accept(42)) {
    _type6 = _pointer_to(_type6)
  }
  return R = _type6
}

function _set_operand(_place, _offset, _type) {
  _operand_place = _place
  _operand_offset = _offset
  _operand_type = _type
}

function _emit_access(_instruction, _reg) {
  _start = _instruction * 256 + _reg * 8 + _operand_place
  if (_operand_place == 192) {
    _emit(_start)
  } else if (_operand_offset < -128 || _operand_offset > 127) {
    _emit_with_word(_start, _operand_offset)
  } else {
    _emit(_start - 64)
    _emit((_operand_offset % 256 + 256) % 256)
  }
}

function _load(_reg2) {
  _kind = +M[_operand_type / 4]
  if (_operand_place == 2) {
    _emit_with_word(_reg2 + 184, _operand_offset)
  } else if (_operand_place == 3) {
    _emit(((_operand_offset + 3984) * 256 + 551903297728) % 4294967296 - 2147483648)
    _emit(_reg2 * 8 + 1029824)
  } else if (_kind > 393) {
    if (_operand_place != 192 || _reg2) _emit_access(139, _reg2)
  } else if (_kind == 393) {
    _emit_access(4030, _reg2)
    _operand_type = _int_type
  } else if (_kind == 1) {
    _emit_access(141, _reg2)
    _operand_type = _pointer_to(+M[_operand_type / 4 + 2])
  } else {
    _fail(1832) # "void and whole structs are not values"
  }
}

function _require_object() {
  if (_operand_place < 5 || _operand_place == 192) _fail(1872) # "expected an object"
}

function _store() {
  if (M[_operand_type / 4] < 393) _fail(1892) # "only a scalar can be assigned"
  if (M[_operand_type / 4] == 393) {
    _emit_access(136, 0)
  } else {
    _emit_access(137, 0)
  }
}

function _dereference() {
  _load(0)
  if (!M[_operand_type / 4 + 2]) _fail(1924) # "expected a pointer"
  _set_operand(128, 0, +M[_operand_type / 4 + 2])
}

function _test() {
  _load(0)
  _emit(34240)
  _set_operand(3, 5, _int_type)
}

function _jump_if_false() {
  if (_operand_place != 3) _test()
  return _jump_forward((_operand_offset + 1 - (_operand_offset % 2 + 2) % 2 * 2 + 6442454912) % 4294967296 - 2147483648, 0)
}

function _apply(_operator2, _left2, _right2) {
  t1 = +M[(M_precedence + _operator2 + 2147483648) % 536870912]
  if (t1 == 7 || t1 == 8) {
    _emit(14792)
    _set_operand(3, +M[(M_encoding + _operator2 + 2147483648) % 536870912], _int_type)
    return
  }
  _set_operand(192, 0, _left2)
  if (M[_right2 / 4 + 2]) {
    if (_operator2 != 45) _fail(1944) # "the pointer must be the left operand"
    _emit(10696)
    _emit_with_word(185, _size_of(+M[_right2 / 4 + 2]))
    _operator2 = 47
    _operand_type = _int_type
  } else if (M[_left2 / 4 + 2]) {
    if (_size_of(+M[_left2 / 4 + 2]) > 1) _emit_with_word(27081, +M[M[_left2 / 4 + 2] / 4 + 1])
  }
  _emit(+M[(M_encoding + _operator2 + 2147483648) % 536870912])
  if (_operator2 == 37) _emit(35280)
}

function _parse_value() {
  if ((--DEPTH) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
  _parse_expression(1)
  ++DEPTH
  _load(0)
}

function _emit_call(_function) {
  if (M[_function / 4 + 5]) {
    _jump_back(232, +M[_function / 4 + 5])
  } else {
    M[_function / 4 + 9] = _jump_forward(232, +M[_function / 4 + 9])
  }
}

function _parse_call(_function2,   _count3) {
  _count3 = 0
  _expect(40)
  while (_token != 41) {
    t1 = _count3
    if (++_count3 > 2147483647) _count3 -= 4294967296
    if (t1) _expect(44)
    _parse_value()
    _emit(80)
  }
  if (_count3 != M[_function2 / 4 + 8]) _fail_about(1984, +M[_function2 / 4]) # "wrong number of arguments for "
  _emit_call(_function2)
  _set_operand(192, 0, +M[_function2 / 4 + 6])
}

function _parse_primary() {
  if (_token == 257) {
    _name5 = _token_name
    _set_operand(+M[_name5 / 4 + 4], +M[_name5 / 4 + 5], +M[_name5 / 4 + 6])
    if (!_operand_place) _fail_about(2016, +M[_name5 / 4]) # "undeclared, or outside the subset: "
    if (_operand_place == 1) {
      _next_token()
      _parse_call(_name5)
    }
  } else if (_token == 258) {
    _set_operand(2, _token_number, _int_type)
  } else if (_token == 259) {
    _over = _jump_forward(233, 0)
    if ((t3 = _code_size + 134512640) > 2147483647) t3 -= 4294967296
    _set_operand(2, t3, _pointer_to(_char_type))
    for (_at2 = _token_text - 1; ++_at2 <= _text_end; ) {
      _emit((int((M[K = int(_at2 / 4)] + 4294967296) * Down[_at2 - K * 4]) + 128) % 256 - 128)
    }
    _land(_over)
  } else {
    if (!_accept(40)) _fail(2052) # "expected an expression of the subset"
    _parse_expression(1)
    _expect(41)
    return
  }
  _next_token()
}

function _parse_operation(_operator3, _lowest_precedence,   _left3) {
  _load(0)
  _left3 = _operand_type
  _emit(80)
  _start = _code_size
  Saved[++Top] = _start
  _parse_expression(_lowest_precedence)
  _start = Saved[Top--]
  _is_untouched = _code_size == _start
  if (_is_untouched) _code_size = _code_size < -2147483647 ? _code_size + 4294967295 : _code_size - 1
  _load(1)
  if (!_is_untouched) _emit(88)
  _apply(_operator3, _left3, _operand_type)
}

function _select_member() {
  _member = +M[_operand_type / 4 + 4]
  _next_token()
  _name = _expect_name()
  while (_member) {
    if (M[_member / 4] == _name) break
    _member = +M[_member / 4 + 3]
  }
  if (!_member) _fail_about(2092, +M[_name / 4]) # "no such member: "
  if ((_operand_offset += M[_member / 4 + 2]) * _operand_offset > 4.6e18) _operand_offset = wrap(_operand_offset)
  _operand_type = +M[_member / 4 + 1]
}

function _parse_increment() {
  _step = 1
  _require_object()
  if (M[_operand_type / 4] < 394) _fail(2112) # "only an int or a pointer can be stepped"
  if (M[_operand_type / 4 + 2]) _step = _size_of(+M[_operand_type / 4 + 2])
  if (_token == 301) _step = (-_step + 6442450944) % 4294967296 - 2147483648
  _load(1)
  _emit_access(129, 0)
  _emit_word(_step)
  _emit(35272)
  _operand_place = 192
  _next_token()
}

function _parse_postfix() {
  if ((DEPTH -= 5) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
  _parse_primary()
  DEPTH += 5
  for (;;) {
    if (_token == 260) {
      _dereference()
      _select_member()
    } else if (_token == 91) {
      _next_token()
      if ((DEPTH -= 4) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
      _parse_operation(43, 1)
      DEPTH += 4
      _dereference()
      _expect(93)
    } else if (_token == 46) {
      _select_member()
    } else if (_token == 299 || _token == 301) {
      _parse_increment()
    } else {
      return
    }
  }
}

function _parse_unary(  _operator3) {
  _operator3 = _token
  if (_token != 42 && _token != 38 && _token != 33 && _token != 45 && _token != 126) {
    if ((DEPTH -= 2) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
    _parse_postfix()
    DEPTH += 2
    return
  }
  _next_token()
  if ((DEPTH -= 2) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
  _parse_unary()
  DEPTH += 2
  if (_operator3 == 42) {
    _dereference()
  } else if (_operator3 == 38) {
    _require_object()
    _emit_access(141, 0)
    _set_operand(192, 0, _pointer_to(_operand_type))
  } else if (_operator3 == 33) {
    _test()
    _operand_offset = 4
  } else if (_operator3 == 45 && _operand_place == 2) {
    if ((_operand_offset = -_operand_offset) > 2147483647) _operand_offset -= 4294967296
  } else {
    _load(0)
    if (_operator3 == 45) {
      _emit(63448)
    } else {
      _emit(63440)
    }
    _operand_place = 192
  }
}

function _parse_conditional_arms(  _otherwise, _first, _done) {
  _otherwise = _jump_if_false()
  _parse_value()
  _first = _operand_type
  _done = _jump_forward(233, 0)
  _land(_otherwise)
  _expect(58)
  _parse_value()
  _land(_done)
  if (M[_first / 4 + 2]) _operand_type = _first
  _set_operand(192, 0, _operand_type)
}

function _parse_expression(_lowest_precedence,   _decided) {
  if ((DEPTH -= 6) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
  _parse_unary()
  while (M[(M_precedence + _token + 2147483648) % 536870912] >= _lowest_precedence) {
    _operator3 = _token
    _level2 = +M[(M_precedence + _operator3 + 2147483648) % 536870912]
    _next_token()
    if (_level2 > 3) {
      _parse_operation(_operator3, _level2 + 1)
    } else if (_level2 == 1) {
      _parse_conditional_arms()
    } else {
      _test()
      _decided = _jump_forward(M[(M_encoding + _operator3 + 2147483648) % 536870912] + 3968, 0)
      _parse_expression(_level2 + 1)
      _test()
      _land(_decided)
    }
  }
  DEPTH += 6
}

function _parse_constant(  _value3) {
  _parse_unary()
  _value3 = _operand_offset
  if (_operand_place != 2 || _operand_type != _int_type) _fail(2152) # "expected a constant"
  if (_accept(43)) {
    if ((DEPTH -= 2) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
    R = _parse_constant()
    DEPTH += 2
    if ((_value3 += R) * _value3 > 4.6e18) _value3 = wrap(_value3)
  }
  return _value3
}

function _parse_assignment() {
  if ((_operator4 = _token - 512) < -2147483648) _operator4 += 4294967296
  _place3 = _operand_place
  _offset3 = _operand_offset
  _type5 = _operand_type
  _require_object()
  if (_place3 == 128) _emit(80)
  _next_token()
  _parse_expression(1)
  if (_operator4 > 0) {
    _load(1)
  } else {
    _load(0)
  }
  if (_place3 == 128) {
    _emit(91)
    _place3 = 131
  }
  if (_operator4 > 0) {
    if (M[(M_precedence + _operator4) % 536870912] < 4) _fail(2172) # "expected an assignment operator"
    _right3 = _operand_type
    _set_operand(_place3, _offset3, _type5)
    _load(0)
    _apply(_operator4, _type5, _right3)
  }
  _set_operand(_place3, _offset3, _type5)
  _store()
}

function _parse_effect() {
  _parse_expression(1)
  if (_token == 61 || _token > 512) _parse_assignment()
}

function _emit_return() {
  _emit(201)
  _emit(194)
  _emit((_parameter_count * 4 + 10737418240) % 4294967296 - 2147483648)
  _emit(0)
}

function _parse_simple_statement() {
  if (_token >= 391 && _token <= 395) {
    _type7 = _parse_type()
    _name8 = _expect_name()
    _type7 = _parse_array_suffix(_type7)
    _frame_size = _add_object(_frame_size, _type7)
    _declare(_name8, 133, (-_frame_size + 6442450944) % 4294967296 - 2147483648, _type7)
    _set_operand(133, (-_frame_size + 6442450944) % 4294967296 - 2147483648, _type7)
    if (_token == 61) _parse_assignment()
  } else if (_token != 59) {
    _parse_effect()
  }
  _expect(59)
}

function _parse_condition() {
  _expect(40)
  _parse_expression(1)
  _expect(41)
  return _jump_if_false()
}

function _parse_if(  _skip, _done2) {
  _skip = _parse_condition()
  if ((DEPTH -= 3) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
  _parse_statement()
  if (_accept(386)) {
    _done2 = _jump_forward(233, 0)
    _land(_skip)
    _parse_statement()
    _skip = _done2
  }
  DEPTH += 3
  _land(_skip)
}

function _parse_for_header() {
  _expect(40)
  _parse_simple_statement()
  _condition = _code_size
  _parse_expression(1)
  _breaks = _jump_if_false()
  _expect(59)
  _body = _jump_forward(233, 0)
  _loop_start = _code_size
  _parse_effect()
  _jump_back(233, _condition)
  _land(_body)
  _expect(41)
}

function _parse_loop(  _outer_start, _outer_breaks, _outer_names2) {
  _outer_start = _loop_start
  _outer_breaks = _breaks
  _outer_names2 = _last_declared
  _loop_start = _code_size
  if (_accept(387)) {
    _parse_for_header()
  } else {
    _next_token()
    _breaks = _parse_condition()
  }
  _parse_statement()
  _jump_back(233, _loop_start)
  _land(_breaks)
  _loop_start = _outer_start
  _breaks = _outer_breaks
  _forget_names_after(_outer_names2)
}

function _parse_block(  _outer_names2) {
  _outer_names2 = _last_declared
  _expect(123)
  while (_token != 125) {
    _parse_statement()
  }
  _forget_names_after(_outer_names2)
  _next_token()
}

function _parse_statement() {
  if ((DEPTH -= 4) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
  if (_token == 123) {
    _parse_block()
  } else if (_token < 384 || _token > 390) {
    _parse_simple_statement()
  } else if (_accept(388)) {
    _parse_if()
  } else if (_accept(389)) {
    if (_token != 59) _parse_value()
    _emit_return()
    _expect(59)
  } else if (_token == 390 || _token == 387) {
    _parse_loop()
  } else {
    if (!_loop_start || _token == 386) _fail_about(2204, +M[_token_name / 4]) # "misplaced "
    if (_token == 384) {
      _breaks = _jump_forward(233, _breaks)
    } else {
      _jump_back(233, _loop_start)
    }
    _next_token()
    _expect(59)
  }
  DEPTH += 4
}

function _parse_parameters() {
  _outer_names = _last_declared
  _type7 = _parse_type()
  _parameter_count = 0
  while (_type7 != _void_type) {
    _declare(_expect_name(), 133, 0, _type7)
    if (_parameter_count == 63) _fail(2216) # "too many parameters"
    if (++_parameter_count > 2147483647) _parameter_count -= 4294967296
    if (!_accept(44)) break
    _type7 = _parse_type()
  }
  _expect(41)
  _offset4 = 8
  _name8 = _last_declared
  while (_name8 != _outer_names) {
    if (M[_name8 / 4 + 4] != 133) _fail(2236) # "an enum is defined among the parameters"
    M[_name8 / 4 + 5] = _offset4
    if ((_offset4 += 4) > 2147483647) _offset4 -= 4294967296
    _name8 = +M[_name8 / 4 + 7]
  }
}

function _parse_function(_function3, _result2) {
  _is_new = M[_function3 / 4 + 4] != 1
  if (M[_result2 / 4] == 393 || M[_result2 / 4] == 392) _fail(2276) # "the result must be void, int or a pointer"
  if (_is_new) _declare(_function3, 1, 0, _result2)
  M[_function3 / 4 + 6] = _result2
  _parse_parameters()
  if (!_is_new && _parameter_count != M[_function3 / 4 + 8]) _fail_about(2320, +M[_function3 / 4]) # "declared with other parameters: "
  M[_function3 / 4 + 8] = _parameter_count
  if (_accept(59)) return
  if (M[_function3 / 4 + 5]) _fail_about(2356, +M[_function3 / 4]) # "already defined: "
  M[_function3 / 4 + 5] = _code_size
  _land(+M[_function3 / 4 + 9])
  M[_function3 / 4 + 9] = 0
  _emit(5605861)
  _emit_with_word(33260, 0)
  if ((_frame_size_word = _code + _code_size - 4) > 2147483647) _frame_size_word -= 4294967296
  _frame_size = 0
  _parse_block()
  _store_word(_frame_size_word, _frame_size)
  _emit(12736)
  _emit_return()
}

function _parse_declaration() {
  _type8 = _parse_type()
  if (_accept(59)) return
  _name9 = _expect_name()
  if (_accept(40)) {
    _outer_names3 = _name9
    if (M[_name9 / 4 + 4]) _outer_names3 = _last_declared
    _parse_function(_name9, _type8)
    _forget_names_after(_outer_names3)
  } else {
    _type8 = _parse_array_suffix(_type8)
    _declare(_name9, 5, _globals_size > 1996488703 ? _globals_size - 4143972352 : _globals_size + 150994944, _type8)
    _globals_size = _add_object(_globals_size, _type8)
    _expect(59)
  }
}

function _parse_file(_path,   _outer_character) {
  _outer_character = _character
  _enter_file(_path)
  _next_token()
  while (_token != 256) {
    _tokens_left = 10000
    if (_accept(35)) {
      _directive = _expect_name()
      if (!_same_text(+M[_directive / 4], 2376) || _token != 259) _fail(2384) # "the only directive is #include \"file\"", "include"
      if ((DEPTH -= 3) < 0) host_fail("recursion too deep: compile with --frames-in-memory")
      _parse_file(_token_text)
      DEPTH += 3
      _next_token()
    } else {
      _parse_declaration()
    }
  }
  _leave_file()
  _character = _outer_character
}

function _name_for(_spelling_and_space) {
  _read_from(_spelling_and_space)
  _read_name()
  return _token_name
}

function _define_system_call(_spelling_and_space2, _number, _count2) {
  _name3 = _name_for(_spelling_and_space2)
  _declare(_name3, 1, _code_size, _int_type)
  M[_name3 / 4 + 8] = _count2
  _emit(94)
  if (_count2 > 1) _emit(23129)
  _emit(91)
  _emit_with_word(184, _number)
  _emit(52608)
  _emit(86)
  _emit(195)
}

function _emit_start(_entry) {
  _code_size = 148
  _emit(88)
  _emit(35297)
  _emit(80)
  _emit(81)
  _emit_call(_entry)
  _emit(80)
  _emit(80)
  _define_system_call(2424, 1, 1) # "exit "
  _define_system_call(2432, 3, 3) # "read "
  _define_system_call(2440, 4, 3) # "write "
  _define_system_call(2448, 5, 3) # "open "
  _define_system_call(2456, 6, 1) # "close "
}

function _main(_argc, _argv) {
  _is_usage_right = _argc == 4
  if (_is_usage_right) _is_usage_right = _same_text(+M[_argv / 4 + 2], 2464) # "-o"
  if (!_is_usage_right) {
    _print(2468) # "usage: germ-min FILE -o OUT\n"
    return 2
  }
  _source_path = +M[_argv / 4 + 1]
  _output_path = +M[_argv / 4 + 3]
  _void_type = _new_type(391, 0, 0)
  _char_type = _new_type(393, 1, 0)
  _int_type = _new_type(394, 4, 0)
  _start_lexer()
  _define_operators()
  _entry2 = _name_for(2500) # "main "
  _emit_start(_entry2)
  _parse_file(_source_path)
  _source_path = +M[_argv / 4 + 1]
  for (_i2 = -1; ++_i2 < _name_count; ) {
    if (M[(_names + _i2 * 40 + 36) / 4 % 536870912]) _fail_about(2508, +M[(_names + _i2 * 40) / 4 % 536870912]) # "never defined: "
  }
  if (M[_entry2 / 4 + 8] && M[_entry2 / 4 + 8] != 2) _fail(2524) # "main takes two parameters or none"
  _write_executable(0, _globals_size)
  return 0
}

# ---- runtime ----
BEGIN {
  Shell = Shell "tool() { LC_ALL=C PATH=/usr/bin:/bin${PATH:+:$PATH} \"$@\"; }\n"
  Shell = Shell "has() { tool command -v \"$1\" >/dev/null; }\n"
  # Runs a tool, and returns the number of the error that ends its message.
  Shell = Shell "attempt() {\n"
  Shell = Shell "  { said=$(\"$@\" 2>&1 >&9); } 9>&1 && return\n"
  Shell = Shell "  [ $? != 127 ] || return 38 # not found: ENOSYS\n"
  Shell = Shell "  for known in '1 not permitted' '2 file or directory' '6 or address' \\\n"
  Shell = Shell "    '13 denied' '26 file busy' '16 busy' '17 exists' '18 link' \\\n"
  Shell = Shell "    '20 Not a directory' '21 Is a directory' '22 argument' \\\n"
  Shell = Shell "    '28 left on device' '30 file system' '36 too long' '39 not empty' \\\n"
  Shell = Shell "    '40 links' '122 exceeded'; do\n"
  Shell = Shell "    case $said in *\" ${known#* }\") return ${known%% *} ;; esac\n"
  Shell = Shell "  done\n"
  Shell = Shell "  return 5 # EIO\n"
  Shell = Shell "}\n"
  # Why a file cannot be read (if) or written (of).
  Shell = Shell "refusal() { # NAME if|of\n"
  Shell = Shell "  attempt tool dd \"$2=$1\" count=0 conv=notrunc\n"
  Shell = Shell "  case $? in 0 | 38) ;; *) return ;; esac # 38: there is no dd\n"
  Shell = Shell "  [ -e \"$1\" ] || return 2 # ENOENT\n"
  Shell = Shell "  [ ! -d \"$1\" ] || return 21 # EISDIR\n"
  Shell = Shell "  return 13 # EACCES\n"
  Shell = Shell "}\n"
  Shell = Shell "octal() {\n"
  Shell = Shell "  reply=$(($1 >> 9 & 7))$(($1 >> 6 & 7))$(($1 >> 3 & 7))$(($1 & 7))\n"
  Shell = Shell "}\n"
  # Not every shell reads a leading 0 as octal.
  Shell = Shell "read_umask() {\n"
  Shell = Shell "  reply=1$(umask)\n"
  Shell = Shell "  reply=$((reply / 100 % 10 * 64 + reply / 10 % 10 * 8 + reply % 10))\n"
  Shell = Shell "}\n"
  Shell = Shell "masked() {\n"
  Shell = Shell "  read_umask\n"
  Shell = Shell "  octal $(($1 & ~reply))\n"
  Shell = Shell "}\n"
  # Answers with the mode that the file has yet to be given, which might forbid
  # opening it.
  Shell = Shell "create_file() { # NAME FLAGS MODE\n"
  Shell = Shell "  (\n"
  Shell = Shell "    [ $(($3 & 36)) = 36 ] || umask 77 # private, unless the mode has 044\n"
  Shell = Shell "    [ $(($2 & 128)) = 0 ] || set -C # O_EXCL\n"
  Shell = Shell "    true >\"$1\"\n"
  Shell = Shell "  ) || refusal \"$1\" of || return\n"
  Shell = Shell "  [ $(($3 & 4095)) = 438 ] || masked $3 # it has 0666 already\n"
  Shell = Shell "}\n"
  # Does all that `open` does but keep a descriptor. Answers as create_file does.
  Shell = Shell "check_open() { # NAME FLAGS MODE\n"
  Shell = Shell "  reply=\n"
  Shell = Shell "  if [ $(($2 & 192)) = 192 ]; then # O_CREAT and O_EXCL\n"
  Shell = Shell "    [ ! -e \"$1\" ] && [ ! -h \"$1\" ] || return 17 # EEXIST\n"
  Shell = Shell "  fi\n"
  Shell = Shell "  [ $(($2 & 131072)) = 0 ] || [ ! -h \"$1\" ] || return 40 # O_NOFOLLOW: ELOOP\n"
  Shell = Shell "  if [ ! -e \"$1\" ]; then\n"
  Shell = Shell "    [ $(($2 & 64)) != 0 ] || refusal \"$1\" if || return # O_CREAT\n"
  Shell = Shell "    create_file \"$@\"\n"
  Shell = Shell "    return\n"
  Shell = Shell "  fi\n"
  Shell = Shell "  [ $(($2 & 65536)) = 0 ] || [ -d \"$1\" ] || return 20 # O_DIRECTORY: ENOTDIR\n"
  Shell = Shell "  set -- \"$1\" $(($2 & 3)) $(($2 & 512)) # O_ACCMODE, O_TRUNC\n"
  Shell = Shell "  if [ -p \"$1\" ]; then # merely to open a pipe would disturb it\n"
  Shell = Shell "    [ $2 = 1 ] || [ -r \"$1\" ] || return 13 # O_WRONLY; EACCES\n"
  Shell = Shell "    [ $2 = 0 ] || [ -w \"$1\" ] || return 13 # O_RDONLY\n"
  Shell = Shell "    return 0\n"
  Shell = Shell "  fi\n"
  Shell = Shell "  [ $2 = 1 ] || true <\"$1\" || refusal \"$1\" if || return\n"
  Shell = Shell "  [ $2 = 0 ] || true >>\"$1\" || refusal \"$1\" of || return\n"
  Shell = Shell "  [ $3 = 0 ] || true >|\"$1\" || refusal \"$1\" of\n"
  Shell = Shell "}\n"
  # Moves standard input, which has just been opened, to a position.
  Shell = Shell "skip_to() { [ $1 = 0 ] || tool dd bs=1 seek=$1 count=0 conv=notrunc >&0; }\n"
  # Lists the bytes of standard input, and then -1 if a read failed.
  Shell = Shell "list_bytes() { tool od -An -v -tu1 \"$@\" || echo -1; }\n"
  # The same for one read: od alone would wait for the end of a pipe.
  Shell = Shell "list_piece() { # SIZE\n"
  Shell = Shell "  { { tool dd bs=$1 count=1 || echo -1 >&9; } | list_bytes; } 9>&1\n"
  Shell = Shell "}\n"
  Shell = Shell "is_terminal() {\n"
  Shell = Shell "  if [ \"$1\" = /dev/stdin ]; then [ -t 0 ]; else [ -t 0 ] <\"$1\"; fi\n"
  Shell = Shell "}\n"
  # Adds to the answer what awk needs to know in order to read or write a file.
  Shell = Shell "describe() {\n"
  Shell = Shell "  if [ -f \"$1\" ]; then\n"
  Shell = Shell "    reply=\"$reply regular\"\n"
  Shell = Shell "    [ -s \"$1\" ] || reply=\"$reply empty\"\n"
  Shell = Shell "  elif [ -d \"$1\" ]; then reply=\"$reply folder\"\n"
  Shell = Shell "  elif [ ! -c \"$1\" ]; then :\n"
  Shell = Shell "  elif is_terminal \"$1\"; then reply=\"$reply terminal\"\n"
  Shell = Shell "  else reply=\"$reply device\"\n"
  Shell = Shell "  fi\n"
  Shell = Shell "  ! has od || reply=\"$reply od\"\n"
  Shell = Shell "  ! has dd || reply=\"$reply dd\"\n"
  Shell = Shell "}\n"
  # Writes into a file, for awk, which can only append.
  Shell = Shell "patch_file() { # NAME ESCAPES POSITION\n"
  Shell = Shell "  [ -e \"$1\" ] || return 2 # ENOENT\n"
  Shell = Shell "  printf \"$2\" | attempt tool dd \"of=$1\" bs=1 seek=$3 conv=notrunc\n"
  Shell = Shell "}\n"
}
function wrap(x) {
  x %= 4294967296
  return x > 2147483647 ? x - 4294967296 : x < -2147483648 ? x + 4294967296 : x
}
# The whole product would lose its low bits.
function multiply(a, b) {
  if ((Product = a * b) < 2147483648 && Product > -2147483648) return Product
  HighB = int(b / 65536)
  return wrap(a * HighB % 65536 * 65536 + a * (b - HighB * 65536))
}
function divisor(x) { return x ? x : host_fail("division by zero") }
# Powers of two. An unset variable is "" as a subscript, and zero may have a sign.
BEGIN {
  Power[0] = Power[""] = Power["-0"] = 1
  for (I = 1; I < 64; I++) Power[I] = I == 32 ? 1 : Power[I - 1] * 2
}
BEGIN { for (I in Power) Inverse[I] = 1 / Power[I] }
function shift_right(x, count) {
  return x < 0 ? -1 - int((-1 - x) * Inverse[count]) : int(x * Inverse[count])
}
# What brings the byte at each offset of a word down to the lowest place.
BEGIN { for (I = 0; I < 4; I++) Down[I] = I ? Down[I - 1] / 256 : 1 }
function byte(address) {
  return int((M[K = int(address / 4)] + 4294967296) * Down[address - K * 4]) % 256
}
function store_byte(address, value) {
  address = Down[address - 4 * (K = int(address / 4))]
  if (value < 0 || value > 255) value = (value + 4294967296) % 256
  value = M[K] + (value - int((M[K] + 4294967296) * address) % 256) / address
  M[K] = value > 2147483647 ? value - 4294967296 : value < -2147483648 ? value + 4294967296 : value
}
# Initialises data from ASCII text.
function store_ascii(address, text,  i, size) {
  size = length(text)
  for (i = 0; i < size; i++) M[address / 4 + int(i / 4)] += Code[substr(text, i + 1, 1)] / Down[i % 4]
}
# Between bytes and their codes. The upper half is spelled out, as %c may give characters.
BEGIN {
  Upper = Upper " \200 \201 \202 \203 \204 \205 \206 \207 \210 \211 \212 \213 \214 \215 \216 \217"
  Upper = Upper " \220 \221 \222 \223 \224 \225 \226 \227 \230 \231 \232 \233 \234 \235 \236 \237"
  Upper = Upper " \240 \241 \242 \243 \244 \245 \246 \247 \250 \251 \252 \253 \254 \255 \256 \257"
  Upper = Upper " \260 \261 \262 \263 \264 \265 \266 \267 \270 \271 \272 \273 \274 \275 \276 \277"
  Upper = Upper " \300 \301 \302 \303 \304 \305 \306 \307 \310 \311 \312 \313 \314 \315 \316 \317"
  Upper = Upper " \320 \321 \322 \323 \324 \325 \326 \327 \330 \331 \332 \333 \334 \335 \336 \337"
  Upper = Upper " \340 \341 \342 \343 \344 \345 \346 \347 \350 \351 \352 \353 \354 \355 \356 \357"
  Upper = Upper " \360 \361 \362 \363 \364 \365 \366 \367 \370 \371 \372 \373 \374 \375 \376 \377"
  split(Upper, Char, " ")
  for (I = 255; I > 0; I--) Code[Char[I] = I < 128 ? sprintf("%c", I) : Char[I - 127]] = I
  Code[sprintf("%c", 0)] = 0
}
# The codes of the bytes in a multibyte character: a space after each sets them apart.
function codes_of(character,  i, parts, count, spaced) {
  if (character in Codes) return Codes[character]
  if (!AnyUpper) for (i = 128; i < 256; i++) AnyUpper = AnyUpper (i > 128 ? "|" : "") Char[i]
  spaced = character
  while (gsub(AnyUpper, "& ", spaced) && !all_known(spaced, parts)) ;
  count = split(spaced, parts, "")
  for (i = 1; i <= count; i++) if (parts[i] != " ") Codes[character] = Codes[character] " " Code[parts[i]]
  return Codes[character]
}
function all_known(text, parts,  i) {
  for (i = split(text, parts, ""); i > 0; i--) if (!(parts[i] in Code)) return 0
  return 1
}
# The room for each descriptor in In. mawk needs small subscripts, and gawk may take a file at once.
BEGIN { Stride = length("\303\251") == 2 ? 4194304 : 4294967296 }
# Puts a list of byte codes in In, after `at`. Returns the place of the last.
function store_numbers(at, list,  numbers, count, i) {
  count = split(list, numbers, " ")
  for (i = 1; i <= count; i++) In[at + i] = numbers[i] + 0
  return at + count
}
# Appends text to the input of `fd`.
function take_text(fd, text,  characters, count, i, at) {
  count = split(text, characters, "")
  at = fd * Stride + End[fd]
  for (i = 1; i <= count; i++) {
    if (characters[i] in Code) In[++at] = Code[characters[i]]
    else at = store_numbers(at, codes_of(characters[i]))
  }
  End[fd] = at - fd * Stride
}
# Copies `count` bytes of the input of `fd` to memory.
function unpack(fd, address, count,  from, stop) {
  from = fd * Stride + At[fd] + 1
  At[fd] += count
  for (stop = address + count; address < stop && address % 4; address++) store_byte(address, In[from++])
  for (; address + 3 < stop; address += 4) {
    count = In[from + 3]
    M[address / 4] = (((count > 127 ? count - 256 : count) * 256 + In[from + 2]) * 256 + In[from + 1]) * 256 + In[from]
    from += 4
  }
  for (; address < stop; address++) store_byte(address, In[from++])
}
# Writes a C string, and returns the address just past it.
function store_text(address, text) {
  At[-1] = End[-1] = 0
  take_text(-1, text "")
  unpack(-1, address, End[-1])
  store_byte(address += End[-1], 0)
  return address + 1
}
# Reads a C string.
function text_at(address,  text, piece, code) {
  for (text = ""; code = byte(address); address++) {
    piece = piece Char[code]
    if (address % 1024 == 0) { text = text piece; piece = "" }
  }
  return text piece
}
function host_arguments(  slot, at, i) {
  slot = 2013265920 / 4
  at = (slot + ArgumentCount + 1) * 4
  for (i = 0; i < ArgumentCount; i++) at = store_text(M[slot + i] = at, ARGV[i])
  return ArgumentCount
}
# getline must not take the arguments for files.
BEGIN { ArgumentCount = ARGC; ARGC = 1 }
# gawk tells of a failure in ERRNO.
function output_to_file(fd, format, value) {
  ERRNO = ""
  Appended[fd] = 1
  printf format, value >> Path[fd]
  if (ERRNO != "") Failed[fd] = -28 # ENOSPC
}
function output(fd, format, value) {
  if (fd in Path) output_to_file(fd, format, value); else
  if (fd == 1) printf format, value
  else {
    flush_output(1)
    printf format, value >> "/dev/stderr"
    if (fflush("/dev/stderr") == -1) Failed[2] = -28 # ENOSPC
  }
}
# Not every awk's strings can hold a NUL.
function host_write(fd, address, count,  text, code) {
  if ((fd in Name) && !is_appending(fd, count))
    for (; count > 0; count--) patch(fd, byte(address++))
  for (count += address; address < count; address++) {
    if (code = byte(address)) text = text Char[code]
    if (code && address % 256) continue
    output(fd, "%s", text)
    text = ""
    if (!code) output(fd, "%c", 0)
  }
  if (text != "") output(fd, "%s", text)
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
  if (fd in Name) flush_file(fd)
  if (fd == 1 && fflush("/dev/stdout") == -1) Failed[1] = -28 # ENOSPC
}
function flush_all(  fd) {
  flush_output(1)
  for (fd in Path) flush_output(fd + 0)
  if (Unchecked) check_writes()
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
  flush_all()
  exit (status + 4294967296) % 256
}
function host_fail(message) {
  output(2, "%s\n", message)
  exit 134 # as after SIGABRT
}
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
  if (fd in Path) start_file(fd)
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
# Replaces the bytes in hand. Returns how many are ready, or an error.
function fill(fd) {
  if ((fd in Name) && Traits[fd] ~ /regular/) return fill_from_file(fd)
  At[fd] = End[fd] = 0
  return read_more(fd)
}
function sys_read(fd, address, count,  ready) {
  if (host_can(fd += 0, 0)) return -9 # EBADF
  if (!count) return 0
  ready = At[fd] < End[fd] ? End[fd] - At[fd] : fill(fd)
  if (count > 0 && count < ready) ready = count
  if (ready > 0) unpack(fd, address, ready)
  return ready
}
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
  delete Flags[fd]
  delete Name[fd]
  delete Path[fd]
  delete Shared[fd]
  return result
}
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
function ___sprout_start_with_arguments() {
  _status = _main(host_arguments(), 2013265920)
  sys_exit(_status)
}
function _exit(_status) {
  sys_exit(1)
}
function _open(_path, _flags, _arguments) {
  _mode = 0
  if (_flags % 128 >= 64) {
    _arguments2 = _arguments
    _mode = +M[_arguments2 / 4]
  }
  _result = sys_open(_path, _flags, _mode)
  return _result >= 0 ? _result : -1
}
function _read(_fd, _bytes, _count) {
  _result = sys_read(_fd, _bytes, 256)
  return _result >= 0 ? _result : -1
}
function _write(_fd, _bytes, _count) {
  _result = sys_write(_fd, _bytes, _count)
  return _result >= 0 ? _result : -1
}
function _close(_fd) {
  _result = sys_close(_fd)
  return _result >= 0 ? _result : -1
}
BEGIN {
  DEPTH = ("version" in PROCINFO) ? 300000 : 888 # the budget for recursion
}
# ---- end of runtime ----
BEGIN {
  _output_path = 0
  _source_path = 0
  _line = 0
  _code_size = 0
  _source = 0
  _include_depth = 0
  _cursor = 0
  _chunk_end = 0
  _character = 0
  _token = 0
  _token_number = 0
  _token_name = 0
  _token_text = 0
  _text_end = 0
  _tokens_left = 0
  _name_count = 0
  _type_count = 0
  _member_count = 0
  _void_type = 0
  _char_type = 0
  _int_type = 0
  _last_declared = 0
  _operand_place = 0
  _operand_offset = 0
  _operand_type = 0
  _frame_size = 0
  _parameter_count = 0
  _loop_start = 0
  _breaks = 0
  _globals_size = 0
  store_ascii(1000, "0123456789")
  store_ascii(1012, ":")
  store_ascii(1016, ": error: ")
  store_ascii(1028, "\n")
  store_ascii(1036, "the output is named like a source")
  store_ascii(1072, "the program is too large")
  store_ascii(1100, "cannot write ")
  store_ascii(1116, "cannot read the file")
  store_ascii(1140, "includes nest too deeply")
  store_ascii(1168, "the path is too long")
  store_ascii(1192, "cannot open ")
  store_ascii(1208, "broken byte order mark")
  store_ascii(1232, "too much text in names")
  store_ascii(1256, "too many names")
  store_ascii(1272, "the number is not a plain int")
  store_ascii(1304, "a literal holds only printable ASCII")
  store_ascii(1344, "this escape is outside the subset")
  store_ascii(1380, "a line splice could end this comment")
  store_ascii(1420, "unterminated comment")
  store_ascii(1444, "the declaration is too long")
  store_ascii(1472, "expected one character between quotes")
  store_ascii(1512, "the string is too long")
  store_ascii(1536, "expected ")
  store_ascii(1548, "expected a name")
  store_ascii(1564, "break continue else for if return while void struct char int enum ")
  store_ascii(1632, "too many types")
  store_ascii(1648, "the type has no size")
  store_ascii(1672, "the variables are too large")
  store_ascii(1700, "already declared: ")
  store_ascii(1720, "the array size is out of range")
  store_ascii(1752, "already defined: struct ")
  store_ascii(1780, "too many members")
  store_ascii(1800, "expected a type of the subset")
  store_ascii(1832, "void and whole structs are not values")
  store_ascii(1872, "expected an object")
  store_ascii(1892, "only a scalar can be assigned")
  store_ascii(1924, "expected a pointer")
  store_ascii(1944, "the pointer must be the left operand")
  store_ascii(1984, "wrong number of arguments for ")
  store_ascii(2016, "undeclared, or outside the subset: ")
  store_ascii(2052, "expected an expression of the subset")
  store_ascii(2092, "no such member: ")
  store_ascii(2112, "only an int or a pointer can be stepped")
  store_ascii(2152, "expected a constant")
  store_ascii(2172, "expected an assignment operator")
  store_ascii(2204, "misplaced ")
  store_ascii(2216, "too many parameters")
  store_ascii(2236, "an enum is defined among the parameters")
  store_ascii(2276, "the result must be void, int or a pointer")
  store_ascii(2320, "declared with other parameters: ")
  store_ascii(2356, "already defined: ")
  store_ascii(2376, "include")
  store_ascii(2384, "the only directive is #include \"file\"")
  store_ascii(2424, "exit ")
  store_ascii(2432, "read ")
  store_ascii(2440, "write ")
  store_ascii(2448, "open ")
  store_ascii(2456, "close ")
  store_ascii(2464, "-o")
  store_ascii(2468, "usage: germ-min FILE -o OUT\n")
  store_ascii(2500, "main ")
  store_ascii(2508, "never defined: ")
  store_ascii(2524, "main takes two parameters or none")
  M_digit_rank = (_digit_rank = 2564) / 4
  M_buckets = (_buckets = 3592) / 4
  M_precedence = (_precedence = 5640) / 4
  M_encoding = (_encoding = 9736) / 4
  _members = 13832
  _types = 30216
  _sources = 50696
  _texts = 90008
  _names = 155544
  _code = 319384
  ___sprout_start_with_arguments()
}
