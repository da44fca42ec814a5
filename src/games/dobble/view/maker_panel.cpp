// The panel's three parts, and the settings of the deck and of its printing.
#include "games/dobble/model/pages.h"
#include "games/dobble/view/maker.h"
#include "games/dobble/view/size_choice.h"
#include "ui/widgets/quote.h"

namespace kavics::dobble {
namespace {

constexpr std::string_view kPartWords[] = {"symbols", "print", "decks"};

}  // namespace

void Maker::quote_row(Ui& ui, Flow& flow, std::string_view id, Role role, std::string_view text) {
  quote(ui, flow.row(quote_height(ui, text, flow.width()), 10), id, role, text);
}

void Maker::show_panel(Ui& ui, Rect rect) {
  const Choice parts = choice_of(ui, "dobble/part", "dobble.make.part", kPartWords, static_cast<int>(part_));
  const auto choose_part = [&](Rect place) {
    if (const auto picked = choice(ui, place, parts)) part_ = static_cast<Part>(*picked);
  };
  // In a low panel the switch scrolls away with the rest.
  const bool is_low = rect.h < kTight;
  if (!is_low) choose_part(rect.cut_top(kTouchSize + 10).inset(10, 5).moved({0, 5}));
  const Option& part = parts.options[static_cast<int>(part_)];
  Flow flow(ui, concat({"dobble/form/", is_low ? "all" : part.id}), part.label, rect);
  if (is_low) choose_part(flow.row(kTouchSize, kSmallGap));
  if (part_ == Part::decks) return show_shelf(ui, flow);
  if (part_ == Part::symbols) edit_words(ui, flow);

  Recipe edited = recipe();
  if (part_ == Part::symbols) {
    edit_size(ui, flow, edited);
  } else {
    edit_print(ui, flow, edited);
  }
  if (ui.input.has_signal() && edited.link() != recipe().link()) note(draft_.change(ui, edited));
  if (part_ == Part::symbols) edit_pictures(ui, flow);
}

void Maker::edit_size(Ui& ui, Flow& flow, Recipe& edited) {
  int size = edited.size;
  if (choose_size(ui, flow, "dobble/size", size)) edited.resize(size);
  const int needed = full_count(size);
  const int own = edited.symbols.own();
  flow.note(ui.say("dobble.make.needs", {{"size", size}, {"others", size - 1}, {"needed", needed}}));
  if (own > 0) {
    const char* standing = own < needed   ? "dobble.make.short"
                           : own > needed ? "dobble.make.over"
                                          : "dobble.make.exact";
    quote_row(ui, flow, "dobble/standing", Role::status,
              ui.say(standing, {{"own", own}, {"count", std::abs(needed - own)}}));
    const int fitting = size_for(own);
    if (fitting != size && own >= full_count(fitting) &&
        flow.button({"dobble/fit", ui.say("dobble.make.fit", {{"size", fitting}}), Look::gold})) {
      edited.resize(fitting);
      ui.focus("dobble/size");
    }
    flow.row(0, kSmallGap);
  }
  if (own < needed) flow.choose("dobble/fill", "dobble.make.fill", kFillerWords, edited.symbols.filler);
  if (own > 0 && own < needed) {
    if (edited.symbols.filler != Filler::tags) flow.note(ui.say("dobble.make.fill.check"));
    if (!shows_symbols_ && flow.button({"dobble/fillers", ui.say("dobble.make.fill.show")})) {
      shows_symbols_ = true;
      ui.focus(concat({"dobble/symbol/", own + 1}));
    }
  }
  flow.choose("dobble/spacing", "dobble.spacing", kSpacingWords, edited.symbols.airy);
  const Stepper cards{"dobble/count", ui.say("dobble.length"), edited.cards, kFewestCards,
                      full_count(edited.size)};
  if (const auto count = flow.stepper(cards)) {
    edited.cards = static_cast<int>(*count);
    edited.shuffled.clear();
  }
  flow.note(ui.say("dobble.make.private"));
}

void Maker::edit_print(Ui& ui, Flow& flow, Recipe& edited) {
  flow.choose("dobble/shape", "dobble.make.shape", kCutWords, edited.cut);
  const Stepper width{"dobble/mm", ui.say("dobble.make.width"), edited.width, kNarrowestCard, kWidestCard};
  if (const auto millimetres = flow.stepper(width)) edited.width = static_cast<int>(*millimetres);
  flow.choose("dobble/paper", "dobble.make.paper", kPaperWords, edited.paper);
  flow.choose("dobble/backs", "dobble.make.backs", kBackWords, edited.backs);
  const Pages pages(edited);
  flow.text(
      ui.say("dobble.make.sheets", {{"count", pages.sheets_for(edited.cards)}, {"each", pages.per_sheet()}}));
  if (draft_.cards().gallery().has_pairs()) flow.note(ui.say("dobble.make.mixed"));
  flow.note(ui.say(edited.backs ? "dobble.make.duplex" : "dobble.make.actual"));
  flow.note(ui.say("dobble.rules.5"));
}

}  // namespace kavics::dobble
