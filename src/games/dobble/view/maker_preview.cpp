#include "games/dobble/view/maker.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/progress.h"
#include "ui/widgets/quote.h"

namespace kavics::dobble {
namespace {

constexpr std::string_view kPreviewWords[] = {"cards", "symbols"};

// Equal cells in rows that scroll.
class Tiles {
 public:
  Tiles(Ui& ui, std::string_view id, std::string_view label, Rect rect, int count, float width, float aspect)
      : scroll_(ui, id, label, rect),
        board_(ui, {concat({id, "/all"}), Role::board, std::string(label), rect}),
        room_(rect.inset(kGap, 0)),
        columns_(std::max(static_cast<int>(std::lround(room_.w / width)), 1)),
        cell_{room_.w / columns_, room_.w / columns_ / aspect} {
    const int rows = (count + columns_ - 1) / columns_;
    // Tiles shrink a little if that spares the scrolling.
    const float fitting = (rect.h - kSmallGap) / rows;
    if (fitting > 0.8f * cell_.y) cell_.y = std::min(cell_.y, fitting);
    scroll_.set_height(rows * cell_.y + kSmallGap);
  }

  Rect operator[](int index) const {
    const int row = index / columns_;
    return {room_.x + index % columns_ * cell_.x, scroll_.top() + row * cell_.y, cell_.x, cell_.y};
  }

 private:
  Scroll scroll_;
  Ui::Group board_;
  Rect room_;
  int columns_;
  Point cell_;
};

std::string hint_for(const Ui& ui, const Recipe& recipe, bool shows_symbols) {
  if (!shows_symbols) return ui.say("dobble.make.tap_card");
  std::vector<std::string> hints;
  if (!recipe.symbols.pictures.empty()) hints.push_back(ui.say("dobble.make.tap_picture"));
  if (recipe.symbols.own() < full_count(recipe.size)) hints.push_back(ui.say("dobble.make.tap_filler"));
  return join(hints, " ");
}

}  // namespace

void Maker::show_title(Ui& ui, Rect& stage) {
  const std::string title = ui.say("dobble.make.title", {{"name", title_of(ui, recipe())}});
  const float width = stage.w - 2 * kSmallGap;
  quote(ui, stage.cut_top(quote_height(ui, title, width), 6).inset(kSmallGap, 0), "dobble/title",
        Role::heading, title);
}

void Maker::show_stage(Ui& ui, Rect stage) {
  show_title(ui, stage);
  show_notices(ui, stage);
  card(ui, stage, kNight);
  const Ui::Group group(ui, {"stage", Role::group, ui.say("dobble.make.preview"), stage});
  Rect top = stage.cut_top(kTouchSize + 2 * 10).inset(10);
  stage.cut_bottom(10);
  if (!progress_.task.empty()) {
    progress_bar(ui, top.inset(kSmallGap, 0), "dobble/progress",
                 ui.say(concat({"dobble.make.busy.", progress_.task})), progress_.share);
  } else {
    const Choice shown =
        choice_of(ui, "dobble/preview", "dobble.make.preview", kPreviewWords, shows_symbols_);
    if (choice(ui, top.cut_left(std::min(choice_width(ui, shown), top.w), kGap), shown))
      shows_symbols_ = !shows_symbols_;
    const std::string hint = hint_for(ui, recipe(), shows_symbols_);
    const float height = paragraph_height(ui, hint, kSmall, top.w);
    if (height <= top.h) paragraph(ui, top.inset(0, (top.h - height) / 2), hint, kSmall, kMist);
  }
  if (shows_symbols_) {
    show_symbols(ui, stage);
  } else {
    show_cards(ui, stage);
  }
}

void Maker::show_notices(Ui& ui, Rect& stage) {
  std::vector<std::string> texts;
  for (const Phrase& notice : notices_) texts.push_back(ui.say(notice));
  if (const Problem& problem = draft_.cards().gallery().problem()) texts.push_back(ui.say(*problem));
  if (texts.empty()) return;
  const float width = stage.w - kTouchSize - kSmallGap - 2 * kGap;
  float height = 2 * kGap - kSmallGap;
  for (const std::string& text : texts) height += quote_height(ui, text, width) + kSmallGap;
  Rect strip = stage.cut_top(std::max(std::min(height, stage.h * 0.5f), kTouchSize + 2 * kSmallGap), 10);
  card(ui, strip, ui.theme.card);
  ui.paint.stroke(strip, ui.theme.second, kCardRadius, 2);
  const Rect close{strip.right() - kTouchSize - kSmallGap, strip.y + kSmallGap, kTouchSize, kTouchSize};
  strip.cut_right(kTouchSize + kSmallGap);
  {
    Scroll scroll(ui, "dobble/notices", ui.say("dobble.make.notices"), strip.inset(0, 2));
    scroll.set_height(height - 4);
    float y = scroll.top() + kGap - 2 + std::max(strip.h - height, 0.f) / 2;
    for (int i = 0; i < count_of(texts); ++i) {
      const Rect place{strip.x + kGap, y, width, quote_height(ui, texts[i], width)};
      quote(ui, place, concat({"dobble/notice/", i}), Role::alert, texts[i]);
      y = place.bottom() + kSmallGap;
    }
  }
  if (!notices_.empty() &&
      button(ui, close, {"dobble/notices/close", ui.say("sheet.close"), Look::plain, Icon::close})) {
    notices_.clear();
  }
}

void Maker::show_cards(Ui& ui, Rect rect) {
  Cards& cards = draft_.cards();
  const float aspect = recipe().cut == Cut::hexagon ? 1.14f : 1;
  const float width = std::clamp(std::min(rect.w / 2, rect.h * aspect), 110.f, 230.f);
  int shuffled = -1;
  {
    const Tiles tiles(ui, "dobble/cards", ui.say("dobble.make.preview.cards"), rect, recipe().cards, width,
                      aspect);
    for (int card = 0; card < recipe().cards; ++card) {
      const std::string id = concat({"dobble/card/", card});
      const std::string symbols = cards.gallery().list(cards.shown(card));
      const Touch touch =
          ui.add({.id = id,
                  .label = ui.say("dobble.make.card", {{"number", card + 1}, {"symbols", symbols}}),
                  .rect = tiles[card].inset(4)});
      if (touch) shuffled = card;
      if (tiles[card].clipped(rect).empty()) continue;
      const Disc disc{tiles[card].centre(), tiles[card].h / 2 - (touch.pressed ? 9 : 6)};
      // A frame for every few new cards would hold the PDF up.
      if (laying_out_ && !cards.want(card)) {
        draw_blank(ui, disc, {}, recipe().cut);
      } else {
        cards.draw_when_ready(ui, card, disc);
      }
    }
  }
  if (shuffled < 0) return;
  Recipe edited = recipe();
  edited.shuffled.push_back(shuffled);
  note(draft_.change(ui, edited));
  draft_.cards().layout(shuffled);
}

void Maker::show_symbols(Ui& ui, Rect rect) {
  const Gallery& gallery = draft_.cards().gallery();
  const int count = full_count(recipe().size);
  const int words = count_of(recipe().symbols.words);
  const int own = recipe().symbols.own();
  int tapped = 0;
  {
    const float aspect = gallery.has_pairs() ? 2 : 1;
    const Tiles tiles(ui, "dobble/symbols", ui.say("dobble.make.preview.symbols"), rect, count, 84 * aspect,
                      aspect);
    for (int symbol = 1; symbol <= count; ++symbol) {
      const Rect cell = tiles[symbol - 1];
      const Rect tile = Rect::around(cell.centre(), cell.h * aspect, cell.h).inset(3);
      const std::string id = concat({"dobble/symbol/", symbol});
      Card faces{symbol};
      if (gallery.other_face(symbol) != symbol) faces.push_back(gallery.other_face(symbol));
      const char* action = symbol > own ? "dobble.make.replace_filler" : "dobble.make.remove";
      if (symbol <= words) {
        ui.describe(id, Role::image, gallery.list(faces), tile);
      } else if (ui.add({id, Role::button, ui.say(action, {{"name", gallery.name(symbol)}}), tile})) {
        tapped = symbol;
      }
      if (tile.clipped(rect).empty()) continue;
      ui.paint.fill(tile, symbol > own ? kMist : kWhite, 10);
      for (int side = 0; side < count_of(faces); ++side)
        gallery.draw(ui, faces[side], tile.column(side, count_of(faces), 0).centre(), tile.h * 0.82f);
      if (symbol <= words) continue;
      const Point corner{tile.right() - 11, tile.y + 11};
      ui.paint.disc(corner, 11, symbol > own ? kNavy : kRust);
      icon(ui, symbol > own ? Icon::redo : Icon::close, corner, 13, kWhite);
    }
  }
  if (tapped == 0) return;
  Recipe edited = recipe();
  Symbols& symbols = edited.symbols;
  if (tapped > own) {
    symbols.replaced.push_back(symbols.fillers(count)[tapped - own - 1]);
  } else {
    symbols.pictures.erase(symbols.pictures.begin() + (tapped - words - 1));
  }
  note(draft_.change(ui, edited));
}

}  // namespace kavics::dobble
