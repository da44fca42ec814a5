#include "ui/variant.h"

#include "ui/widgets/label.h"

namespace kavics {
namespace {

std::string usual_of(const Key& key) {
  if (key.kind == Key::Kind::number) return concat({key.usual});
  return std::string(key.kind == Key::Kind::choice ? key.words[key.usual] : key.usual_text);
}

// A string may have a form of its own, <string>.with.<key>, for where that key is not as usual.
std::string form_for(const Catalogue& strings, const std::string& general, const Link& chosen) {
  for (const auto& field : chosen.fields) {
    std::string special = concat({general, ".with.", field.first});
    if (strings.has(special)) return special;
  }
  return general;
}

// A word of the sentence, or a button with the punctuation that follows it.
struct Token {
  std::string text;
  const Key* key = nullptr;
  std::string tail;
  float width = 0;
};

}  // namespace

Variant::Variant(const Link& link, Keys keys) : chosen_{link.game, "play"} {
  const Fields fields(link);
  for (const Key* key : keys) {
    if (key->role != Key::Role::rule) continue;
    keys_.push_back(key);
    const std::string usual = usual_of(*key);
    std::string value = fields.word(key->name, usual);
    if (const auto number = parse_count(value)) value = concat({*number});
    if (value != usual) chosen_.set(key->name, value);
  }
}

void Variant::write(Link& link) const {
  for (const Key* key : keys_) link.erase(key->name);
  for (const auto& [name, value] : chosen_.fields) link.set(name, value);
}

std::string Variant::value(const Key& key) const { return Fields(chosen_).word(key.name, usual_of(key)); }

std::string Variant::word(const Catalogue& strings, const Key& key) const {
  const std::string general = concat({"variant.", key.name});
  const std::string chosen = value(key);
  for (const std::string& name :
       {concat({chosen_.game, ".", general, ".", chosen}), concat({general, ".", chosen})}) {
    if (strings.has(name)) return strings.say(name);
  }
  const std::vector<std::string_view> items = split(chosen, '.');
  return strings.say(concat({chosen_.game, ".", general}),
                     {{"value", join({items.begin(), items.end()}, ", ")}});
}

std::string Variant::say(const Catalogue& strings, const Phrase& phrase) const {
  std::string text = strings.say(phrase.renamed(form_for(strings, phrase.key(), chosen_)));
  for (const Key* key : keys_) {
    const std::string slot = concat({"{", key->name, "}"});
    for (size_t at = text.find(slot); at != std::string::npos; at = text.find(slot))
      text.replace(at, slot.size(), word(strings, *key));
  }
  return text;
}

// A text key steps through what it offers.
Variant Variant::stepped(const Key& key) const {
  Link link = chosen_;
  if (key.kind == Key::Kind::number) {
    const int64_t now = parse_count(value(key)).value_or(key.most);
    link.set(key.name, now < key.most ? now + 1 : key.least);
  } else {
    const Words words = key.kind == Key::Kind::choice ? key.words : key.offers;
    const auto next = std::find(words.begin(), words.end(), value(key)) - words.begin() + 1;
    link.set(key.name, words[next < count_of(words) ? next : 0]);
  }
  return {link, keys_};
}

std::optional<Variant> Variant::show(Ui& ui, Flow& flow, std::string_view id) const {
  const std::string pattern = ui.say(form_for(ui, concat({chosen_.game, ".variant"}), chosen_));
  std::vector<Token> tokens;
  for (const std::string_view text : split(pattern, ' ')) {
    Token token{std::string(text)};
    for (const Key* key : keys_) {
      if (text.starts_with(concat({"{", key->name, "}"})))
        token = {word(ui, *key), key, std::string(text.substr(key->name.size() + 2))};
    }
    const float tail = ui.paint.width(token.tail, kBody);
    token.width = token.key ? std::min(button_width(ui, token.text) + tail, flow.width())
                            : ui.paint.width(token.text, kBody);
    tokens.push_back(token);
  }

  std::optional<Variant> changed;
  const float space = ui.paint.width(" ", kBody);
  Rect whole = flow.row(0, 0);
  for (int first = 0, end = 0; first < count_of(tokens); first = end) {
    bool has_button = false;
    for (float width = 0;
         end < count_of(tokens) && (end == first || width + tokens[end].width <= flow.width()); ++end) {
      width += tokens[end].width + space;
      has_button = has_button || tokens[end].key;
    }
    Rect line = flow.row(has_button ? kTouchSize : kBody.line_height(), end < count_of(tokens) ? 2 : kGap);
    whole.h = line.bottom() - whole.y;
    for (const Token& token : std::span(tokens).subspan(first, end - first)) {
      Rect place = line.cut_left(token.width, space);
      const std::string_view plain = token.key ? token.tail : token.text;
      ui.paint.text(place.at(1, 0.5f), plain, kBody, ui.theme.ink, kRight);
      if (!token.key) continue;
      place.w -= ui.paint.width(plain, kBody);
      const std::string name = ui.say("variant.change", {{"word", token.text}});
      // A list that is too long for its button is spelt out elsewhere.
      const std::string shown = ui.paint.width(token.text, kCaption) + kGap <= place.w ? token.text : "…";
      if (button(
              ui, place,
              {.id = concat({id, "/", token.key->name}), .label = shown, .look = Look::gold, .spoken = name}))
        changed = stepped(*token.key);
    }
  }
  ui.describe(concat({id, "/sentence"}), Role::status, sentence(ui), whole);
  return changed;
}

}  // namespace kavics
