#include "games/dobble/view/maker.h"

#include "games/dobble/view/deal.h"
#include "games/dobble/view/print.h"
#include "play/saves.h"
#include "ui/widgets/panel.h"

namespace kavics::dobble {
namespace {

// The part of the PDF's progress bar that is the layout's.
constexpr float kLayoutShare = 0.7f;

}  // namespace

void Maker::report(Report& report) const {
  report.extras.raw("deck", Json::table(draft_.cards().deck()));
  draft_.cards().gallery().report(report.extras);
}

void Maker::note(const Problem& problem) {
  if (!problem) return;
  std::erase_if(notices_, [&](const Phrase& known) { return known.key() == problem->key(); });
  notices_.push_back(*problem);
}

void Maker::show(Ui& ui, Rect area) {
  if (!std::exchange(has_begun_, true)) draft_.begin(ui);
  for (const Message& message : ui.host.take_messages()) hear(ui, message);
  draft_.cards().gallery().fetch(ui);
  if (laying_out_) print(ui);

  const Panel panel(ui, area, true);
  show_stage(ui, panel.stage());
  Rect rect = panel.whole();
  card(ui, rect, ui.theme.card);
  const Rect footer = cut_footer(ui, rect);
  show_panel(ui, rect);
  show_footer(ui, footer);
}

// The messages are listed in web/src/dobble/jobs.ts.
void Maker::hear(Ui& ui, const Message& message) {
  const std::string& kind = message[0];
  if (kind == "begin") {
    notices_.clear();
    undecoded_.clear();
  }
  if (kind == "list") note(draft_.hear_list(ui, message));
  if (kind == "review") draft_.hear_review(ui, message);
  if (kind == "encodings") {
    undecoded_ = message[1];
    encoding_.clear();
    encodings_ = {};
    encodings_.read_details(message, 2);
  }
  if (kind == "encodings" || (kind == "list" && message[1] == "file")) part_ = Part::symbols;
  if (kind == "names") name_pictures(ui, message[1]);
  if (kind == "swap") swap_picture(ui, message[1], message[2]);
  if (kind == "pictures") add_pictures(ui, message[1]);
  if (kind == "deck") open_link(ui, message[1]);
  if (kind == "shelf" && draft_.is_kept()) hear_shelf(ui, message);
  if (kind == "problem") note(Phrase(concat({"dobble.problem.", message[1]}), {{"names", message[2]}}));
  if (kind == "done") progress_ = {};
  if (kind == "progress") {
    const float share = parse_count(message[2]).value_or(0) / 100.f;
    progress_ = {message[1], message[1] == "pdf" ? mix(kLayoutShare, 1, share) : share};
  }
}

void Maker::open_link(Ui& ui, std::string_view address) {
  const Result<Link> link = Link::parse(address);
  if (!link) return note(link.problem());
  undecoded_.clear();
  Fields fields(*link);
  const Recipe opened = Recipe::read(fields, recipe().seed);
  note(fields.problem() ? fields.problem() : draft_.open(ui, opened));
}

void Maker::print(Ui& ui) {
  Cards& cards = draft_.cards();
  int ready = 0;
  for (int card = 0; card < recipe().cards; ++card) ready += cards.want(card) ? 1 : 0;
  progress_ = {"pdf", kLayoutShare * ready / recipe().cards};
  if (ready < recipe().cards) return;
  laying_out_ = false;
  ask_page(ui.host, "print", print_job(ui, recipe(), cards));
}

void Maker::show_footer(Ui& ui, Rect rect) {
  const bool is_narrow = rect.w < kTight;
  const std::string pressed =
      button_rows(ui, rect,
                  {undo_button(ui, draft_.can_step(-1)),
                   redo_button(ui, draft_.can_step(1)),
                   {"dobble/play", ui.say("view.play"), Look::plain, is_narrow ? Icon::play : Icon::none},
                   {.id = "dobble/pdf",
                    .label = "PDF",
                    .look = Look::primary,
                    .enabled = progress_.task.empty(),
                    .spoken = ui.say("dobble.make.pdf")}},
                  true);
  if (pressed == "undo" || pressed == "redo") {
    notices_.clear();
    draft_.step(ui, pressed == "undo" ? -1 : 1);
  }
  if (pressed == "dobble/pdf") {
    notices_.clear();
    laying_out_ = true;
    ask_page(ui.host, "prepare");
  }
  if (pressed == "dobble/play") ui.navigate(game_link());
}

// A game that has been begun with these very cards goes on.
Link Maker::game_link() const {
  const Recipe& deck = recipe();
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

// With the usual cards open, the Play tab leads back to whatever game was left.
void Maker::lead_to(Link& destination) const {
  const bool is_usual = recipe().symbols == Symbols() && recipe().size == kUsualSize;
  if (destination.view == "play" && !is_usual) destination = game_link();
}

}  // namespace kavics::dobble
