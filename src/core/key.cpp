#include "core/key.h"

namespace kavics {

Key Key::within(int64_t new_least, int64_t new_most) const {
  Key key = *this;
  key.least = new_least;
  key.most = new_most;
  return key;
}

Key Key::usually(int64_t value) const {
  Key key = *this;
  key.usual = value;
  return key;
}

int64_t Key::read_number(Fields& fields) const {
  if (kind == Kind::choice) return fields.choice(name, words, static_cast<int>(usual));
  return fields.number(name, least, most, usual);
}

void Key::write_number(Link& link, int64_t value) const {
  if (is_quiet && value == usual) return;
  link.set(name, kind == Kind::choice ? Piece(words[value]) : Piece(value));
}

void Key::write_text(Link& link, std::string_view value) const {
  if (!value.empty()) link.set(name, value);
}

void erase_role(Link& link, Keys keys, Key::Role role) {
  for (const Key* key : keys) {
    if (key->role == role) link.erase(key->name);
  }
}

}  // namespace kavics
