// The user's own pictures: adding them, the words that they are paired with, and their backgrounds.
#include "games/dobble/view/maker.h"

namespace kavics::dobble {
namespace {

constexpr std::string_view kCaptionWords[] = {"no", "yes"};

Symbol* find_picture(Recipe& recipe, std::string_view name) {
  for (Symbol& picture : recipe.symbols.pictures) {
    if (picture.name == name) return &picture;
  }
  return nullptr;
}

}  // namespace

void Maker::add_pictures(Ui& ui, std::string_view lines) {
  Recipe edited = recipe();
  std::vector<Symbol>& pictures = edited.symbols.pictures;
  for (const auto& [name, caption] : symbols_in(lines)) {
    if (!find_picture(edited, name))
      pictures.push_back({name, recipe().symbols.has_captions() ? caption : ""});
  }
  if (count_of(pictures) > kMostSymbols) {
    pictures.resize(kMostSymbols);
    note(Phrase("dobble.make.many_pictures", {{"limit", kMostSymbols}}));
  }
  note(draft_.change(ui, edited));
}

void Maker::name_pictures(Ui& ui, std::string_view lines) {
  Recipe edited = recipe();
  for (const auto& [name, caption] : symbols_in(lines)) {
    if (Symbol* picture = find_picture(edited, name)) picture->face = caption;
  }
  note(draft_.change(ui, edited));
}

void Maker::swap_picture(Ui& ui, const std::string& old_name, const std::string& new_name) {
  Recipe edited = recipe();
  Symbol* picture = find_picture(edited, old_name);
  if (!picture || find_picture(edited, new_name)) return;
  picture->name = new_name;
  note(draft_.change(ui, edited));
}

void Maker::edit_pictures(Ui& ui, Flow& flow) {
  if (recipe().symbols.pictures.empty()) return;
  Recipe edited = recipe();
  std::vector<Symbol>& pictures = edited.symbols.pictures;
  // The fields stay while the only word is being typed again.
  const bool has_captions = edited.symbols.has_captions() || ui.focused().starts_with("dobble/caption/");
  if (bool wanted = has_captions;
      flow.choose("dobble/captions", "dobble.make.captions", kCaptionWords, wanted)) {
    if (wanted) return ask_page(ui.host, "names", Json().text("link", edited.link()));
    for (Symbol& picture : pictures) picture.face.clear();
    return note(draft_.change(ui, edited));
  }

  const Gallery& gallery = draft_.cards().gallery();
  const int first = count_of(edited.symbols.words) + 1;
  const auto beside_picture = [&](int symbol) {
    Rect row = flow.row(kTouchSize, kSmallGap);
    const Rect tile = row.cut_left(kTouchSize, kSmallGap);
    if (tile.clipped(ui.paint.clip()).empty()) return row;
    // Not white, so that it shows what is left of the background.
    ui.paint.fill(tile, kMist, kSmallGap);
    gallery.draw(ui, symbol, tile.centre(), tile.w - 6);
    return row;
  };
  std::string field;
  for (int symbol = first; symbol < std::min(first + count_of(pictures), full_count(edited.size) + 1);
       ++symbol) {
    Symbol& picture = pictures[symbol - first];
    const Arguments named{{"name", gallery.name(symbol)}};
    const std::string id = concat({"dobble/caption/", symbol});
    if (const std::string* typed =
            has_captions ? text_field(ui, beside_picture(symbol), id, ui.say("dobble.make.caption", named),
                                      picture.face, Entry::line)
                         : nullptr) {
      if (letters_in(*typed) > kLongestWord)
        return note(Phrase("dobble.make.long_name", {{"limit", kLongestWord}}));
      picture.face = *typed;
      field = id;
    }
    if (gallery.ground(symbol) == Ground::fixed) continue;
    const std::string label = ui.say(gallery.ground(symbol) == Ground::kept ? "dobble.make.ground.remove"
                                                                            : "dobble.make.ground.keep");
    if (button(ui, beside_picture(symbol),
               {.id = concat({"dobble/ground/", symbol}),
                .label = label,
                .spoken = concat({label, ": ", gallery.name(symbol)})})) {
      ask_page(ui.host, "ground", Json().text("picture", picture.name));
    }
  }
  if (!field.empty()) note(draft_.change(ui, edited, field));
}

}  // namespace kavics::dobble
