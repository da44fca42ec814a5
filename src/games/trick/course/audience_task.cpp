// Be amazed: pick any five cards, see Pebble name the hidden one, and turn it over. Nothing can be wrong.
#include "games/trick/course/card_task.h"
#include "games/trick/course/props.h"
#include "games/trick/view/picker.h"

namespace kavics::trick {
namespace {

constexpr int kOffered = 10;
constexpr int kPicked = 5;
constexpr std::string_view kTurnMove = "turn";

struct AudienceScene {
  Action show(Ui& ui, Rect area) const {
    const Stage stage = lay_felt(ui, area);
    const Ui::Group board(ui, {"trick/hand", Role::board, ui.say("trick.hand"), area});
    const bool is_picking = !trick.is_over();
    const Row table(area.cut_top(ui.on_paper ? 0 : area.h * (is_picking ? 0.3f : 0.45f)));
    const Rect seat = is_picking ? area.cut_top(ui.on_paper ? 0 : area.h * 0.22f, kSmallGap) : area;
    const float radius = std::min({seat.h * 0.55f, seat.w * 0.18f, 90.f});
    draw_partner(ui, seat.at(is_picking ? 0.5f : 0.25f, 0.5f), radius, is_picking, false);
    return is_picking ? show_offer(ui, area, table) : show_trick(ui, seat, table);
  }

  Action show_offer(Ui& ui, Rect area, const Row& table) const {
    const Cards& picked = trick.moves();
    for (int place = count_of(picked); place < kPicked && !ui.on_paper; ++place)
      table.draw_empty(ui, place, "");
    if (hint == 1) draw_frame(ui, table.place(count_of(picked)));
    Action action;
    int lit = hint == 2 ? kPicked - count_of(picked) : 0;
    for (int index = 0; index < kOffered; ++index) {
      const Card card = offered[index];
      const Row row(area.row(index / kPicked, 2, 0).moved({0, kGap}).inset(0, -kSmallGap));
      const auto at = place_among(picked, card);
      const bool is_picked = at < count_of(picked);
      const Rect place = is_picked ? table.place(at) : row.place(index % kPicked);
      lay_card(ui, id_of(card), {card, place, true, !is_picked && lit-- > 0});
      if (is_picked) {
        ui.describe(place_id(at), Role::image, place_name(ui, at, card), place);
      } else if (ui.add({id_of(card), Role::button, card_name(ui, card), row.target(index % kPicked),
                         write_card(card)})) {
        action = write_card(card);
      }
    }
    return action;
  }

  Action show_trick(Ui& ui, Rect seat, const Row& table) const {
    const Card hidden = trick.hidden();
    show_four(ui, table, trick.method(), trick.shown());
    lay_card(ui, id_of(hidden), {hidden, table.place(kFifth), is_turned, true});

    // Pebble thinks for a moment, and then has the card in a bubble.
    const Rect bubble = Rect::around(seat.at(0.7f, 0.5f), std::min(seat.h * 0.42f, seat.w * 0.22f));
    {
      const Painter::Fade fade(ui.paint, ui.motion.appear("trick/thought", kSlow, 2 * kSlow));
      ui.paint.disc(bubble.centre(), bubble.w / 2, is_turned ? kGold : kMist);
      for (const float away : {0.1f, 0.24f})
        ui.paint.disc(bubble.at(-away, 0.5f + away / 2), bubble.w * (0.08f - away / 5), kMist);
      draw_face(ui, Rect::around(bubble.centre(), bubble.w * 0.7f * kCardAspect, bubble.w * 0.7f), hidden);
    }
    if (hint > 0) draw_frame(ui, hint == 1 ? bubble : table.place(kFifth).inset(-4));
    const bool is_tapped = static_cast<bool>(
        ui.add({.id = place_id(kFifth),
                .role = is_turned ? Role::image : Role::button,
                .label = is_turned ? place_name(ui, kFifth, hidden) : ui.say("trick.face_down"),
                .rect = table.target(kFifth),
                .move = std::string(is_turned ? "" : kTurnMove)}));
    return std::string(is_tapped ? kTurnMove : "");
  }

  const Cards& offered;
  const Trick& trick;
  bool is_turned;
  int hint;
};

class AudienceTask final : public CardTask {
 public:
  explicit AudienceTask(const Posing& posing) : CardTask(posing) {
    Random random(posing.seed);
    offered_ = deal(random, kOffered);
    random.shuffle(offered_);
  }

  Actions solution() const override {
    Actions all;
    for (const Card card : offered_) {
      if (!holds(trick_.moves(), card) && count_of(trick_.moves()) + count_of(all) < kPicked)
        all.push_back(lower_case(write_card(card)));
    }
    all.emplace_back(kTurnMove);
    return all;
  }

  std::string question(const Catalogue& strings) const override {
    return is_picking() ? say(strings, "pick")
                        : say(strings, "turn", {{"card", card_name(strings, trick_.hidden())}});
  }
  std::string feedback(const Catalogue& strings) const override {
    return is_solved() ? say(strings, "amazed") : "";
  }
  std::string answer(const Catalogue& strings) const override {
    return is_picking() ? say(strings, "any") : question(strings);
  }
  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return action == kTurnMove ? strings.say("trick.face_down") : CardTask::name_of(strings, action);
  }
  std::vector<std::string> rules(const Catalogue& strings) const override {
    return {strings.say("trick.rules.1"), strings.say("trick.rules.2")};
  }

 private:
  bool has_pebble() const override { return false; }
  bool is_picking() const { return !trick_.is_over(); }

  std::string hint(const Catalogue& strings, int step) const override {
    return step == 1 ? say(strings, is_picking() ? "hint_pick" : "hint_turn") : answer(strings);
  }
  void save_question(Link& link) const override { link.set(kPart.name, word(Part::audience)); }

  Result<Mark> mark(std::string_view action) override {
    if (!is_picking()) return action == kTurnMove ? Result<Mark>(Mark::right) : unknown(action);
    const Result<Card> card = read_card(action);
    if (!card) return card.problem();
    if (!holds(offered_, *card) || holds(trick_.moves(), *card)) return unknown(action);
    trick_.play(*card);
    return Mark::step;
  }

  Printing on_paper() const override { return {{400, 270}, 1}; }
  Scene scene_on_paper(int /*round*/, bool /*is_key*/) override { return scene(); }
  Scene scene() const override { return AudienceScene{offered_, trick_, is_solved(), hint_step()}; }

  Cards offered_;
  Trick trick_{Method::suit, Part::audience, 0};
};

}  // namespace

std::unique_ptr<Task> pose_audience(const Posing& posing) { return std::make_unique<AudienceTask>(posing); }

}  // namespace kavics::trick
