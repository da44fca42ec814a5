#include "games/coins/view/play.h"

#include "games/coins/view/glyphs.h"
#include "games/coins/view/scene.h"
#include "ui/widgets/panel.h"

namespace kavics::coins {
namespace {

constexpr int kHintSteps = 3;

std::string_view role_of(Side side) { return kRoleWords[static_cast<int>(side)]; }

struct NewBout final : NewGame {
  explicit NewBout(Bout unplayed) : bout(std::move(unplayed)) {}

  void show_settings(Ui& ui, Flow& flow) override {
    Table table = bout.table();
    Seating seating = bout.seating();
    table_settings(ui, flow, table);
    seating_settings(flow, seating, "coins.setup.you", kRoleWords);
    if (!seating.is_person(Side::first)) {
      flow.note(ui.say(bout.prospect() == Prospect::sure ? "coins.setup.lay" : "coins.setup.lay_luck"));
    } else if (!seating.two_people()) {
      flow.note(ui.say(seating.opponent == Opponent::perfect ? "coins.perfect_before" : "coins.real_coins"));
    }
    if (table != bout.table() || seating != bout.seating()) bout = Bout(table, seating, bout.seed());
  }

  // The turner lays the coins out.
  bool show_stage(Ui& ui, Rect stage) override {
    felt(ui, stage);
    const TableView view = place_table(ui, inside_stage(stage), bout.table());
    const bool is_blind = bout.seating().is_person(Side::first);
    const Coins laid = is_blind ? 0 : bout.story().start;
    view.draw({.coins = laid, .blindfold = is_blind ? 1.f : 0});
    const Coins changed = is_blind ? 0 : view.choose(0, laid) ^ laid;
    if (!bout.table().is_won(changed)) bout.set_start(changed);
    return true;
  }

  std::unique_ptr<Round> start() override { return std::make_unique<CoinsRound>(std::move(bout)); }

  Bout bout;
};

}  // namespace

CoinsRound::CoinsRound(const Opening& opening)
    : bout_{read_table(opening.fields), read_seating(opening.fields, kRole), opening.seed} {
  bout_.restore(opening.fields);
  // Whoever opens the link may be the blindfolded one.
  is_passing_ = bout_.seating().two_people() && bout_.mover() == Side::second;
}

void CoinsRound::save(Link& link) const {
  save_table(bout_.table(), link);
  save_seating(link, bout_.seating(), bout_.seed(), kRole);
  bout_.save(link);
}

std::unique_ptr<NewGame> CoinsRound::new_game(uint32_t seed) const {
  return std::make_unique<NewBout>(Bout(bout_.table(), bout_.seating(), seed));
}

void CoinsRound::forget_turn() {
  ticked_ = 0;
  whole_story_.reset();
  is_replaying_ = false;
  is_passing_ = bout_.seating().two_people() && bout_.ply() > 0;
}

Problem CoinsRound::play(std::string_view move) {
  if (Problem problem = bout_.play(move)) return problem;
  forget_turn();
  // A blindfolded player has nothing to wait for: the film shows the turn after the flip.
  if (bout_.mover() == Side::second) settle();
  return std::nullopt;
}

Round::Moves CoinsRound::take_back() {
  Moves taken = bout_.take_back();
  forget_turn();
  return taken;
}

bool CoinsRound::edit(std::string_view ticked) {
  ticked_ = *bout_.table().read(ticked);
  return false;
}

Upshot CoinsRound::press(std::string_view id, uint32_t /*seed*/) {
  if (id == "ready") is_passing_ = false;
  if (id == "watch") {
    bout_.look();
    is_replaying_ = true;
  }
  if (id == "possible") shows_possible_ = !shows_possible_;
  return {.is_help = id == "possible" && shows_possible_ && !bout_.are_coins_shown()};
}

Scene CoinsRound::scene() const {
  using Doing = CoinsScene::Doing;
  CoinsScene scene{.table = bout_.table(), .strip = Strip{.flips = bout_.flips(), .ticked = ticked_}};
  scene.strip->slots = count_of(scene.strip->flips) + (bout_.winner() ? 0 : 1);
  // Once the blind player has won, the coins on show are all that is possible.
  if (shows_possible_ && bout_.winner() != Side::first)
    scene.strip->track("coins.still_possible", bout_.knowledge(), bout_.belief());
  scene.shows_turning = hint_step() == 1;
  // Without a plan, the last hint is that these patterns never go away.
  if (hint_step() > 1)
    scene.strip->target = hinted_plan_                ? hinted_plan_->front()
                          : hint_step() == kHintSteps ? Strip::kEvery
                                                      : 0;

  if (bout_.are_coins_shown()) {
    scene.story = whole_story_ ? *whole_story_ : whole_story_.emplace(bout_.story());
    scene.ply = count_of(scene.story.moves);
    scene.doing = is_replaying_ ? Doing::replaying : Doing::looking;
    scene.was_covered = has_blind_person();
    return scene;
  }
  scene.ply = bout_.ply();
  scene.doing = bout_.winner()    ? Doing::looking
                : is_passing_     ? Doing::passing
                : is_blind_turn() ? Doing::choosing
                                  : Doing::turning;
  if (scene.doing == Doing::turning) {
    scene.story = bout_.story();
    scene.ringed = bout_.coming_flip();
    return scene;
  }
  // Built from the flips alone. Every turn looks like a whole one, so nothing drawn depends on a secret.
  for (const Coins flip : bout_.flips())
    scene.story.moves.insert(scene.story.moves.end(), {flip, scene.table.n});
  scene.is_covered = true;
  scene.ringed = ticked_;
  scene.move = ticked_ == 0 ? "" : scene.table.write(ticked_);
  scene.ready = bout_.mover() == Side::first ? "coins.ready.blind" : "coins.ready.turner";
  return scene;
}

Prompt CoinsRound::ending(const Catalogue& strings) const {
  const Side winner = *bout_.winner();
  const int flips = count_of(bout_.flips());
  Prompt prompt = end_prompt(strings, bout_.seating(), winner);
  if (bout_.seating().two_people()) prompt.lead = strings.say(concat({"coins.winner.", role_of(winner)}));
  const std::string_view how = winner == Side::second ? (flips == kMostFlips ? "limit" : "held_out")
                               : !has_blind_person()  ? "computer"
                               : bout_.belief() == 0  ? "sure"
                                                      : "luck";
  prompt.text = strings.say(concat({"coins.end.", how}), {{"count", flips}});
  if (is_replaying_ && !bout_.has_real_coins()) prompt.text = strings.say("coins.perfect_after");
  if (!is_replaying_)
    prompt.offers.push_back({"watch",
                             strings.say(has_blind_person() ? "coins.watch_unblinded" : "coins.watch"),
                             Offer::Weight::next});
  return prompt;
}

Prompt CoinsRound::describe(const Catalogue& strings) const {
  if (bout_.winner()) return ending(strings);
  const Seating seating = bout_.seating();
  const Table& table = bout_.table();
  const int flips = count_of(bout_.flips());
  const auto say = [&](std::string_view key, std::string_view variant) {
    return strings.say(concat({key, ".", variant}), {{"count", flips}});
  };

  Prompt prompt = turn_prompt(strings, seating, bout_.mover());
  if (seating.two_people())
    prompt.lead = say(is_passing_ ? "coins.hand_over" : "coins.role", role_of(bout_.mover()));
  if (flips > 0) prompt.news = strings.say("coins.news", {{"number", flips}});
  if (is_passing_) {
    prompt.text = say("coins.pass", role_of(bout_.mover()));
  } else if (bout_.is_computer_due()) {
    prompt.text = strings.say("play.thinking");
  } else if (bout_.mover() == Side::second) {
    prompt.text = say("coins.prompt", seating.two_people() ? "turner" : "dodge");
    if (!seating.two_people())
      prompt.news += " " + say_coming(strings, table, bout_.story().end(table), bout_.coming_flip());
  } else {
    prompt.text = say("coins.prompt", kGoalWords[static_cast<int>(table.goal)]);
  }

  prompt.has_hint = has_blind_person();
  if (!has_blind_person()) return prompt;
  if (situation.offers_hints)
    prompt.offers.push_back({.id = "possible",
                             .label = strings.say("coins.patterns"),
                             .weight = Offer::Weight::menu,
                             .on = shows_possible_});
  prompt.offers.push_back({"give-up", strings.say("coins.give_up"), Offer::Weight::plain, is_blind_turn(),
                           std::string(kEndWords[0])});
  return prompt;
}

std::vector<std::string> CoinsRound::rules(const Catalogue& strings) const {
  std::vector<std::string> all = table_rules(strings, bout_.table());
  all.push_back(strings.say(bout_.has_real_coins() ? "coins.rules.4" : "coins.perfect_before"));
  return all;
}

Log CoinsRound::log(const Catalogue& strings) const {
  Log log{strings.say("coins.flips")};
  for (const Coins flip : bout_.flips())
    log.lines.push_back(
        {Side::first, concat({count_of(log.lines) + 1, ". ", corner_names(strings, bout_.table(), flip)})});
  return log;
}

int CoinsRound::hint_steps() const { return is_blind_turn() ? kHintSteps : 0; }

std::string CoinsRound::hint(const Catalogue& strings, int step) const {
  if (step == 1) return strings.say("coins.hint.question");
  if (hinted_plan_)
    return strings.say(step == 2 ? "coins.hint.idea" : "coins.hint.move",
                       {{"count", count_of(*hinted_plan_)}});
  if (step == 2) return strings.say("coins.hint.no_plan");
  const Prospect prospect = bout_.prospect();
  return strings.say(prospect == Prospect::steady ? "coins.hint.steady"
                     : prospect == Prospect::luck ? "coins.hint.luck"
                                                  : "coins.hint.hopeless");
}

void CoinsRound::give_hint(int step) {
  hinted_plan_ = bout_.knowledge().sure_plan(bout_.belief());
  if (step == 2) shows_possible_ = true;
  if (step == kHintSteps && hinted_plan_) ticked_ = hinted_plan_->front();
}

}  // namespace kavics::coins
