#include "games/dobble/view/maker.h"

#include "games/dobble/model/pages.h"
#include "games/dobble/view/deal.h"
#include "games/dobble/view/print.h"
#include "play/saves.h"

namespace kavics::dobble {
namespace {

// Room in a link for the moves of the longest game, and for the keys that any game has.
constexpr int kSpareLink = 1000;

Phrase too_long(const Catalogue& strings) {
  return Phrase("dobble.make.long_link", {{"limit", strings.integer(kLongestLink)}});
}

// Beside the preview, or under it in portrait. A table needs more room than other views' panels.
Rect cut_form(Rect& area) {
  const float gap = gap_in(area);
  if (area.w > area.h * 1.05f) return area.cut_right(std::clamp(area.w * 0.47f, 310.f, 540.f), gap);
  return area.cut_bottom(std::min(std::max(area.h * 0.62f, 470.f), area.h * 0.7f), gap);
}

}  // namespace

Maker::Maker(const Start& start)
    : storage_(start.storage),
      is_embedded_(start.is_embedded),
      recipe_(Recipe::read(start.fields, start.seed)) {
  make_cards();
}

void Maker::make_cards() {
  cards_ = std::make_unique<Cards>(recipe_.deck(), recipe_.on_cards().symbols, recipe_.seed, recipe_.cut);
  cards_->set_shuffled(recipe_.shuffled);
}

void Maker::report(Report& report) const {
  report.extras.raw("deck", Json::table(cards_->deck()));
  cards_->gallery().report(report.extras);
}

void Maker::adapt_shared(Link& link) const {
  for (const Key* key : {&kMatch, &kRowOrder}) link.erase(key->name);
  recipe_.to_share().symbols.rewrite(link);
}

void Maker::show(Ui& ui, Rect area) {
  if (!std::exchange(has_begun_, true)) tell_page(ui, "open");
  for (const Message& message : ui.host.take_messages()) hear(ui, message);
  cards_->gallery().fetch(ui);
  if (is_printing_) print(ui);

  if (ui.is_figure) return show_stage(ui, area);
  const Rect form = is_form_wide_ ? area : cut_form(area);
  if (!is_form_wide_) show_stage(ui, area);
  // web/src/making.ts lays the form over this node.
  ui.describe("dobble/form", Role::group, ui.say("dobble.make.form"), form);
}

void Maker::hear(Ui& ui, const Message& message) {
  const std::string& kind = message[0];
  if (kind == "deck") tell_page(ui, "answer", take_link(ui, message[1]));
  if (kind == "width") is_form_wide_ = message[1] == "wide";
  if (kind == "print") is_printing_ = true;
  if (kind == "play") ui.navigate(game_link());
}

Problem Maker::take_link(Ui& ui, std::string_view address) {
  if (count_of(address) > kLongestLink) return too_long(ui);
  const Result<Link> link = Link::parse(address);
  if (!link) return link.problem();
  Fields fields(*link);
  const Recipe recipe = Recipe::read(fields, recipe_.seed);
  return fields.problem() ? fields.problem() : change(ui, recipe);
}

Problem Maker::change(Ui& ui, const Recipe& recipe) {
  const int length = count_of(recipe.link());
  if (length > kLongestLink - kSpareLink && length > count_of(recipe_.link())) return too_long(ui);
  const Recipe old = std::exchange(recipe_, recipe).on_cards();
  if (old.symbols != recipe.on_cards().symbols || old.size != recipe.size || old.cards != recipe.cards ||
      old.cut != recipe.cut || old.seed != recipe.seed || cards_->gallery().problem()) {
    make_cards();
  }
  cards_->set_shuffled(recipe.shuffled);
  ui.again();
  return std::nullopt;
}

void Maker::tell_page(Ui& ui, std::string_view action, const Problem& problem) const {
  const Pages pages(recipe_);
  Json facts;
  facts.text("action", action).text("link", recipe_.link()).text("onCards", recipe_.to_share().link());
  facts.number("sheets", pages.sheets_for(recipe_.cards)).number("perSheet", pages.per_sheet());
  if (problem) facts.text("refusal", ui.say(*problem));
  ui.host.request("dobble", facts.flag("isEmbedded", is_embedded_));
}

void Maker::print(Ui& ui) {
  int ready = 0;
  for (int card = 0; card < recipe_.cards; ++card) ready += cards_->want(card) ? 1 : 0;
  if (ready < recipe_.cards) return;
  is_printing_ = false;
  ui.host.request("dobble", print_job(ui, recipe_, *cards_).text("action", "print"));
}

// A game that has been begun with these very cards goes on.
Link Maker::game_link() const {
  const Recipe deck = recipe_.to_share();
  Link link{"dobble", "play"};
  if (const Result<Link> saved = Link::parse(Saves(storage_, link).current());
      saved && !saved->game.empty()) {
    Fields fields(*saved);
    const Setup played = Setup::read(fields);
    const bool is_same =
        played.symbols == deck.symbols && played.size == deck.size && played.cards == deck.cards;
    if (is_same && !fields.problem()) return *saved;
  }
  Setup{.size = deck.size, .cards = deck.cards, .symbols = deck.symbols}.write(link);
  kReady.write(link, true);
  return link;
}

void Maker::lead_to(Link& destination) const {
  if (destination.view == "play" && !leads_back()) destination = game_link();
}

}  // namespace kavics::dobble
