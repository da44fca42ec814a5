#include "games/trick/view/play.h"

#include "games/trick/view/scenes.h"
#include "games/trick/view/words.h"
#include "ui/classroom.h"

namespace kavics::trick {
namespace {

// Long enough to see the fifth card go face down before the magician names it.
constexpr float kSuspense = 1200;
constexpr int kHintSteps = 3;

struct NewTrick final : NewGame {
  NewTrick(const Trick& last, uint32_t its_seed) : method(last.method()), part(last.part()), seed(its_seed) {}

  void show_settings(Ui& ui, Flow& flow) override {
    flow.choose("setup/you", "trick.part", kPartWords, part);
    flow.choose("setup/method", "trick.method", kMethodWords, method);
    flow.note(ui.say(concat({"trick.part.", word(part), ".about"})));
  }
  std::unique_ptr<Round> start() override { return std::make_unique<TrickRound>(method, part, seed); }

  Method method;
  Part part;
  uint32_t seed;
};

}  // namespace

TrickRound::TrickRound(const Opening& opening)
    : seed_(opening.seed),
      trick_(Trick::open(opening.fields, opening.seed)),
      earlier_streak_(kStreak.read(opening.fields)) {}

void TrickRound::save(Link& link) const {
  trick_.save(link);
  if (!trick_.is_training()) return;
  kSeed.write(link, seed_);
  kStreak.write(link, earlier_streak_);
}

Round::Moves TrickRound::moves() const { return write_each(trick_.moves()); }

// In training the pupil is First, and a mistake wins for Second.
Outcome TrickRound::outcome() const {
  if (!trick_.is_training()) return {trick_.is_over()};
  if (!trick_.is_over()) return Outcome::between({}, std::nullopt);
  return Outcome::between({}, trick_.is_right() ? Side::first : Side::second);
}

void TrickRound::report(Json& state) const {
  if (trick_.is_training()) state.number("streak", streak());
  if (trick_.is_over() || trick_.part() == Part::magician)
    state.raw("shown", Json::texts(write_each(trick_.shown())));
  if (trick_.is_over()) state.text("named", write_card(trick_.reading().named));
}

int TrickRound::streak() const {
  if (!trick_.is_over()) return earlier_streak_;
  return trick_.is_right() ? std::min(earlier_streak_ + 1, static_cast<int>(kStreak.most)) : 0;
}

std::unique_ptr<NewGame> TrickRound::new_game(uint32_t /*seed*/) const {
  return std::make_unique<NewTrick>(trick_, next_seed());
}

float TrickRound::pause() const { return in_suspense_ ? kSuspense : 0; }

Problem TrickRound::play(std::string_view move) {
  const Result<Card> card = read_card(move);
  if (!card) return card.problem();
  if (Problem problem = trick_.play(*card)) return problem;
  in_suspense_ = trick_.is_over() && !trick_.is_training();
  return std::nullopt;
}

// The card is picked up again.
bool TrickRound::edit(std::string_view card) {
  trick_.take_back(*read_card(card));
  how_ = Reveal::kNone;
  in_suspense_ = false;
  return true;
}

bool TrickRound::can_undo() const {
  if (trick_.part() == Part::magician) return false;
  return trick_.is_over() ? !trick_.is_training() || !trick_.is_right() : !trick_.moves().empty();
}

// An assistant may try a hand again, but the mistake has ended the streak.
Round::Moves TrickRound::take_back() {
  if (trick_.is_over()) earlier_streak_ = 0;
  const std::string last = write_card(trick_.moves().empty() ? trick_.given().back() : trick_.moves().back());
  edit(last);
  return {last};
}

Upshot TrickRound::press(std::string_view id, uint32_t /*seed*/) {
  in_suspense_ = false;
  if (id == "trick/how" || id == "trick/back") {
    how_ = (how_ + (id == "trick/how" ? 1 : -1)) % (Reveal::kCount + 1);
    // After a mistake it shows the answer to a hand that can be tried again.
    return {.is_help = id == "trick/how" && how_ == Reveal::kCards && trick_.part() == Part::assistant &&
                       !trick_.is_right()};
  }
  const auto* named = std::ranges::find(kPartWords, id.substr(id.find('-') + 1));
  const Part part = id == "trick/next" ? trick_.part() : static_cast<Part>(named - kPartWords);
  auto next = std::make_unique<TrickRound>(trick_.method(), part, next_seed());
  if (trick_.is_training()) next->earlier_streak_ = streak();
  return {.next = std::move(next)};
}

Scene TrickRound::scene() const {
  const Method method = trick_.method();
  const Part part = trick_.part();
  if (how_ != Reveal::kNone)
    return Reveal{.method = method,
                  .shown = trick_.solution(),
                  .hidden = read_shown(method, trick_.solution()).named,
                  .step = how_};
  if (trick_.is_over()) {
    return Reveal{method,
                  trick_.shown(),
                  trick_.hidden(),
                  trick_.is_right() ? 0 : said(),
                  part == Part::magician ? "trick.you_said" : "trick.magician_says",
                  Reveal::kNone,
                  !in_suspense_};
  }
  if (part == Part::assistant) return Laying{method, trick_.given(), trick_.moves(), hint_step(), true};
  if (part == Part::magician) return Naming{method, trick_.shown(), hint_step()};
  return Picking{method, trick_.moves(), part == Part::audience};
}

std::string TrickRound::say_of_solution(const Catalogue& strings, std::string_view topic, int step) const {
  const Method method = trick_.method();
  return say_reading(strings, concat({topic, ".", word(method), ".", step}), method,
                     read_shown(method, trick_.solution()));
}

Prompt TrickRound::describe(const Catalogue& strings) const {
  const Part part = trick_.part();
  Prompt prompt{.has_hint = trick_.is_training() && !trick_.is_over(),
                .has_undo = part != Part::magician,
                .has_new_game = true};
  if (trick_.is_training())
    prompt.title = strings.say(
        "trick.streak", {{"part", strings.say(concat({"trick.part.", word(part)}))}, {"count", streak()}});
  if (trick_.is_over()) {
    describe_ending(strings, prompt);
  } else {
    prompt.tone = Tone::first;
    prompt.lead = strings.say(concat({"trick.turn.", word(part)}));
    const int left = (part == Part::audience ? 5 : 4) - count_of(trick_.moves());
    prompt.text = strings.say(concat({"trick.prompt.", word(part)}), {{"count", left}});
    if (!trick_.moves().empty()) prompt.news = concat({card_name(strings, trick_.moves().back()), "."});
  }
  for (const Part other : {Part::magician, Part::assistant, Part::perform}) {
    if (part == Part::audience)
      prompt.offers.push_back({concat({"trick/be-", word(other)}),
                               strings.say(concat({"trick.be.", word(other)})), Offer::Weight::menu});
  }
  return prompt;
}

void TrickRound::describe_ending(const Catalogue& strings, Prompt& prompt) const {
  using Weight = Offer::Weight;
  const std::string_view part = word(trick_.part());
  const bool is_right = trick_.is_right();
  if (how_ != Reveal::kNone) {
    prompt.lead = strings.say(trick_.solution() != trick_.shown() ? "trick.how.corrected" : "trick.how.title",
                              {{"step", how_}, {"steps", int{Reveal::kCount}}});
    prompt.text = say_of_solution(strings, "trick.how", how_);
    prompt.offers.push_back({.id = "trick/back", .label = strings.say("step.back"), .icon = Icon::back});
  } else if (in_suspense_) {
    prompt.lead = strings.say("trick.suspense");
    prompt.text = strings.say(concat({"trick.suspense.", part}));
  } else {
    prompt.tone = is_right ? Tone::win : Tone::calm;
    prompt.lead = strings.say(!is_right              ? "trick.wrong"
                              : trick_.is_training() ? "trick.right"
                                                     : "trick.magic");
    prompt.text = say_reading(strings, concat({is_right ? "trick.right." : "trick.wrong.", part}),
                              trick_.method(), trick_.reading());
  }
  const bool leads_on = how_ != Reveal::kNone && how_ != Reveal::kCount;
  if (situation.offers_hints) {
    const std::string_view key = leads_on ? "step.next" : how_ == Reveal::kNone ? "trick.how" : "sheet.close";
    prompt.offers.push_back({"trick/how", strings.say(key), leads_on ? Weight::next : Weight::plain});
  }
  if (!leads_on) prompt.offers.push_back({"trick/next", strings.say("trick.next"), Weight::next});
}

std::string TrickRound::explain(const Catalogue& strings, const Phrase& refusal) const {
  return say_problem(strings, refusal);
}

int TrickRound::hint_steps() const { return trick_.is_training() && !trick_.is_over() ? kHintSteps : 0; }

std::string TrickRound::hint(const Catalogue& strings, int step) const {
  return say_of_solution(strings, concat({"trick.hint.", word(trick_.part())}), step);
}

void TrickRound::write_verdict(const Catalogue& strings, Verdict& verdict) {
  if (!trick_.is_over()) return;
  verdict.outcome = sentence(!trick_.is_training() ? "outcome.watched"
                             : trick_.is_right()   ? "outcome.right"
                                                   : "outcome.wrong");
  verdict.note(trick_.is_right() ? "trick.named" : concat({"trick.wrong.", word(trick_.part())}),
               {{"named", card_name(strings, said())}, {"hidden", card_name(strings, trick_.hidden())}});
}

}  // namespace kavics::trick
