#include "games/trick/course/card_task.h"

#include "games/trick/model/deals.h"
#include "games/trick/model/round.h"
#include "games/trick/view/board.h"
#include "games/trick/view/clock.h"

namespace kavics::trick {
namespace {

constexpr std::string_view kWrapWords[] = {"any", "no", "yes"};
constexpr Key kWrap = Key::choice("wrap", Key::Role::start, kWrapWords);
// A smaller clock cannot be read.
constexpr float kLeastClock = 170;

}  // namespace

std::string CardTask::show(Ui& ui, Rect stage, int hint) {
  card(ui, stage, kFelt);
  const Ui::Group group(ui, {"stage", Role::group, ui.say("trick.table"), stage});
  return show_table(ui, inside_stage(stage), hint);
}

std::string CardTask::explain(const Ui& ui, const Phrase& refusal) const { return say_problem(ui, refusal); }

std::vector<std::string> rules_of(const Ui& ui, Method method) {
  return {ui.say(method == Method::suit ? "trick.rules.4" : "trick.rules.5"), ui.say("trick.rules.3"),
          ui.say("trick.rules.1"), ui.say("trick.rules.2")};
}

std::optional<Cards> linked_cards(Fields& fields, const Key& key, int count) {
  if (!key.is_in(fields)) return std::nullopt;
  const std::string text = fields.exact(key.name);
  const Result<Cards> cards = read_cards(text, count);
  if (cards) return *cards;
  fields.refuse(
      Phrase("trick.task.bad_cards", {{"key", key.name}, {"value", excerpt(text)}, {"count", count}}));
  return std::nullopt;
}

Cards posed_hand(const Posing& posing, Method method) {
  const Wrap wrap = kWrap.read<Wrap>(posing.fields);
  if (const std::optional<Cards> hand = linked_cards(posing.fields, kHand, 5)) return *hand;
  Random random(posing.seed);
  return deal_hand(random, method, wrap);
}

void show_outcome(Ui& ui, Rect area, Method method, const Shown& shown, Card hidden) {
  const Reading reading = read_shown(method, shown);
  const bool is_right = reading.named == hidden;
  const bool has_clock = area.h * 0.6f >= kLeastClock;
  const Row row(is_right && !has_clock ? area : area.cut_top(area.h * (has_clock ? 0.4f : 0.5f)));
  show_four(ui, row, {method, shown, true, {reading.base}});
  lay_on_table(ui, {hidden, row.place(kFifth), ui.motion.appear("trick/reveal", 1) >= 1, is_right});
  row.tag(ui, kFifth, method == Method::deck ? concat({hidden}) : ui.say("trick.tag.hidden"),
          is_right ? kGold : kMist);
  ui.describe(place_id(kFifth), Role::image, place_name(ui, kFifth, hidden), row.place(kFifth));
  if (!is_right)
    show_said(ui, has_clock ? area.cut_right(area.w * 0.44f) : area, reading.named, "trick.magician_says");
  if (has_clock) show_clock(ui, area, method, reading);
}

}  // namespace kavics::trick
