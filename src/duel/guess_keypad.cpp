#include "duel/guess_keypad.h"

#include "core/lists.h"
#include "ui/widgets/icon.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"

namespace kavics::guess {
namespace {

constexpr float kKeyHeight = 46;
constexpr int kDigitColumns = 3;
constexpr int kDigitRows = 4;

// A key is its name and its sign. The digits keep their block at every width, and the others run round it, in
// fours that belong together.
constexpr std::string_view kDigitKeys = "7 7 8 8 9 9 4 4 5 5 6 6 1 1 2 2 3 3 0 0 point . erase erase";
constexpr std::string_view kSignKeys =
    "open ( close ) plus + minus − times × divide ÷ equal = less < more > mod mod unequal ≠ at_most ≤ "
    "at_least ≥ "
    "power ^ phi φ floor floor sqrt sqrt abs abs min min max max comma , xor xor and and or or not not";

struct KeyCap {
  std::string_view name;
  std::string_view sign;
};

std::vector<KeyCap> caps_of(std::string_view list) {
  const std::vector<std::string_view> words = split(list, ' ');
  std::vector<KeyCap> caps;
  for (size_t i = 0; i < words.size(); i += 2) caps.push_back({words[i], words[i + 1]});
  return caps;
}

int columns_in(float width) {
  const int fitting = static_cast<int>(width / kTouchSize);
  return fitting >= 11 ? 11 : std::clamp(fitting, 4, 7);
}

// Check takes what the keys leave of the last row, and at least two places.
int rows_for(int columns) {
  constexpr int kPlaces = 12 + 2 + 25 + 2;
  return (kPlaces + columns - 1) / columns;
}

bool is_among(std::string_view sign, std::string_view signs) { return holds(split(signs, ' '), sign); }
bool is_figure(char letter) { return (letter >= '0' && letter <= '9') || letter == '.'; }
bool is_letter(char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; }

// The word or the one character that the text ends with.
std::string_view last_sign(std::string_view text) {
  if (text.empty()) return text;
  size_t begin = first_letters(text, letters_in(text) - 1).size();
  while (begin > 0 && is_letter(text[begin]) && is_letter(text[begin - 1])) --begin;
  return text.substr(begin);
}

void erase_last(std::string& text) {
  while (text.ends_with(' ')) text.pop_back();
  const bool is_bracket = text.ends_with('(');
  text.resize(text.size() - last_sign(text).size());
  // A function goes with its bracket.
  if (is_bracket && !text.empty() && is_letter(text.back()))
    text.resize(text.size() - last_sign(text).size());
  while (text.ends_with(' ')) text.pop_back();
}

// With the spaces that a person would leave, and with × between two values.
void write_sign(std::string& text, std::string_view sign) {
  while (text.ends_with(' ')) text.pop_back();
  const std::string last = lower_case(last_sign(text));
  const bool is_call = is_among(sign, "floor sqrt abs min max");
  const bool follows_figure = !last.empty() && is_figure(last[0]);
  const bool follows_value = follows_figure || is_among(last, "n x y φ phi )");
  const bool begins_value = is_call || is_figure(sign[0]) || is_among(sign, "n x y φ (");
  const bool is_close = last.empty() || is_among(last, "( ^") || is_among(sign, ") , ^") ||
                        (follows_figure && is_figure(sign[0]));
  const std::string_view gap = is_close ? "" : " ";
  const bool multiplies = follows_value && begins_value && !is_close;
  text += concat({multiplies ? " ×" : "", gap, sign, is_call ? "(" : ""});
}

void press_key(Typed& typed, KeyCap cap) {
  if (!typed.text.ends_with(typed.tail)) typed.tail.clear();
  std::string head = typed.text.substr(0, typed.text.size() - typed.tail.size());
  cap.name == "erase" ? erase_last(head) : write_sign(head, cap.sign);
  const std::string_view next = std::string_view(typed.tail).substr(0, 1);
  const bool is_close = head.empty() || next.empty() || next == " " || is_among(next, ") , ^") ||
                        is_among(last_sign(head), "( ^") || (is_figure(head.back()) && is_figure(next[0]));
  typed.text = concat({head, is_close ? "" : " ", typed.tail});
}

void show_key(Ui& ui, Rect rect, KeyCap cap, Colour face, Typed& typed) {
  const std::string spoken = concat({"guess.key.", cap.name});
  const Touch touch = ui.add({.id = concat({"guess/key/", cap.name}),
                              .label = ui.catalogue.has(spoken) ? ui.say(spoken) : std::string(cap.sign),
                              .rect = rect});
  const bool erases = cap.name == "erase";
  ui.paint.fill(rect.inset(2),
                face.towards(ui.theme.ink, touch.pressed   ? 0.16f
                                           : touch.hovered ? 0.05f
                                                           : 0),
                9);
  if (erases) {
    const Point at = rect.centre();
    const Point outline[] = {at + Point{-12, 0}, at + Point{-5, -8}, at + Point{11, -8}, at + Point{11, 8},
                             at + Point{-5, 8}};
    ui.paint.polyline(outline, ui.theme.ink, 1.8f, true);
    icon(ui, Icon::close, at + Point{2, 0}, 11, ui.theme.ink);
  } else {
    label(ui, rect.inset(3), cap.sign, letters_in(cap.sign) > 1 ? Font{15, true} : Font{20, true},
          ui.theme.ink);
  }
  if (touch) press_key(typed, cap);
}

}  // namespace

void show_law_field(Ui& ui, Rect rect, Typed& typed) {
  if (const std::string* text = text_field(ui, rect, kLawField, ui.say("guess.law"), typed.text, Entry::line))
    typed.text = *text;
  if (const std::string* tail = ui.input.edited(concat({kLawField, "/tail"}))) typed.tail = *tail;
  if (typed.text.empty()) ui.paint.text(rect.centre(), ui.say("guess.law"), kBody, ui.theme.muted);
}

float keypad_height(float width) { return rows_for(columns_in(width)) * kKeyHeight; }

Rect show_keypad(Ui& ui, Rect rect, bool has_squares, Typed& typed) {
  const int columns = columns_in(rect.w);
  const int rows = rows_for(columns);
  const auto cell = [&](int place) {
    return rect.row(place / columns, rows, 0).column(place % columns, columns, 0);
  };
  const std::vector<KeyCap> digits = caps_of(kDigitKeys);
  const std::string sign_keys = concat({has_squares ? "x x y y " : "n n ", kSignKeys});
  const std::vector<KeyCap> signs = caps_of(sign_keys);
  const Colour well = ui.theme.dark ? ui.theme.raised : ui.theme.well;
  int place = 0;
  {
    const Ui::Group keys(ui, {"guess/keys", Role::board, ui.say("guess.keys"), rect});
    for (int digit = 0, sign = 0; digit < count_of(digits) || sign < count_of(signs); ++place) {
      Rect key = cell(place);
      if (place % columns < kDigitColumns && place / columns < kDigitRows) {
        show_key(ui, key, digits[digit++], well, typed);
        continue;
      }
      const bool is_unknown = is_among(signs[sign].sign, "n x y");
      // n takes the room of x and y, so that the other keys are where they are in every game.
      if (signs[sign].sign == "n" && (place + 1) % columns != 0) {
        key.w *= 2;
        ++place;
      }
      show_key(ui, key, signs[sign++],
               is_unknown ? well.towards(kGold, 0.4f) : well.towards(ui.theme.card, 0.5f), typed);
    }
  }
  Rect check = cell(std::max(place, (rows - 1) * columns));
  check.w = rect.right() - check.x;
  return check.inset(2, 1);
}

}  // namespace kavics::guess
