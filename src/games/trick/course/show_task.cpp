// The trick in small, with Pebble as the partner: read what two or three cards tell, or lay them for Pebble.
#include "games/trick/course/card_task.h"
#include "games/trick/course/message_scene.h"
#include "maths/permutation.h"

namespace kavics::trick {
namespace {

constexpr std::string_view kRoleWords[] = {"magician", "assistant", "audience"};
enum class ShowRole : uint8_t { magician, assistant, audience };
constexpr std::string_view kDialWords[] = {"none", "marked", "plain"};
constexpr Key kShowRole = Key::choice("you", Key::Role::rule, kRoleWords);
constexpr Key kTelling = Key::number("cards", Key::Role::start, 2, 3, 3);
constexpr Key kDial = Key::choice("clock", Key::Role::start, kDialWords).quiet();
constexpr Key kHasBars = Key::flag("bars", Key::Role::start);
constexpr Key kShowRounds = Key::number("rounds", Key::Role::start, 1, 6, 3);

class MessageTask final : public CardTask {
 public:
  MessageTask(const Posing& posing, ShowRole role)
      : CardTask(posing),
        role_(role),
        dial_(kDial.read<Dial>(posing.fields)),
        wrap_(kWrap.read<Wrap>(posing.fields)),
        is_mixed_(kMix.usually(0).read<bool>(posing.fields)),
        has_bars_(kHasBars.read<bool>(posing.fields)) {
    const int count = kTelling.within(dial_ == Dial::none ? 2 : 3, 3).read(posing.fields);
    const int rounds = kShowRounds.read(posing.fields);
    Random random(posing.seed);
    // Every order comes once before any comes again.
    std::vector<int> orders = deal(random, factorial(count), 1, factorial(count));
    random.shuffle(orders);
    for (int round = 0; round < rounds; ++round) {
      const int steps = round < count_of(orders) ? orders[round] : random.pick(orders);
      messages_.push_back(deal_message(random, count, steps, is_mixed_, dial_ != Dial::none, wrap_));
      hands_.push_back(is_sending() ? messages_.back().order : Cards());
      random.shuffle(hands_.back());
    }
  }

  Actions solution() const override {
    Cards cards = named_ == 0 ? laid_ : Cards();
    for (int round = round_ + (is_read() ? 1 : 0); round < count_of(messages_); ++round) {
      const Message& each = messages_[round];
      for (const Card card : is_sending() ? each.order : Cards{each.hidden()}) cards.push_back(card);
    }
    Actions all;
    for (const Card card : cards) all.push_back(lower_case(write_card(card)));
    return all;
  }

  std::string question(const Catalogue& strings) const override {
    // A day's puzzle may be the first that a child sees of the suits.
    if (is_mixed_ && dial_ == Dial::plain && !is_sending()) return say(strings, "ask_suits");
    return say(strings, is_sending() ? "ask_send" : concat({"ask_", kDialWords[static_cast<int>(dial_)]}));
  }

  std::string feedback(const Catalogue& strings) const override {
    if (named_ == 0) return {};
    return say(strings, concat({is_sending() ? "sent" : "read", is_read() ? "" : "_wrong"}),
               {{"card", card_name(strings, named_)}});
  }

  std::string answer(const Catalogue& strings) const override { return answer_on_paper(strings, round_); }

  std::vector<std::string> rules(const Catalogue& strings) const override {
    std::vector<std::string> all{say(strings, "rule")};
    if (dial_ != Dial::none) all.push_back(strings.say("trick.rules.4"));
    if (is_mixed_) all.push_back(strings.say("trick.suit_key.1"));
    return all;
  }

 private:
  const Message& message() const { return messages_[round_]; }
  bool is_sending() const { return role_ == ShowRole::assistant; }
  bool has_pebble() const override { return false; }
  bool is_read() const { return named_ == message().hidden(); }

  std::string answer_on_paper(const Catalogue& strings, int round) const override {
    const Message& each = messages_[round];
    return say(strings, is_sending() ? "answer_send" : "answer",
               {{"card", card_name(strings, each.hidden())},
                {"order", order_name(strings, count_of(each.order), each.steps())}});
  }

  int count_hints() const override { return 3; }
  // An order is copied card by card.
  bool keeps_hint() const override { return !laid_.empty() && named_ == 0; }
  std::string hint(const Catalogue& strings, int step) const override {
    if (step == 1 && is_mixed_ && !is_sending()) return strings.say("trick.suit_key.1");
    return step < 3 ? say(strings, concat({is_sending() ? "hint_send." : "hint.", step})) : answer(strings);
  }

  void save_question(Link& link) const override {
    kShowRole.write(link, role_);
    kTelling.write(link, count_of(message().order));
    kDial.write(link, dial_);
    kWrap.quiet().write(link, wrap_);
    kMix.write(link, is_mixed_);
    kHasBars.write(link, has_bars_);
    kShowRounds.write(link, count_of(messages_));
  }

  Result<Mark> mark(std::string_view action) override {
    const Result<Card> card = read_card(action);
    if (!card) return card.problem();
    const Message& told = message();
    const bool is_on_show = is_sending() ? holds(told.order, *card)
                            : dial_ == Dial::none
                                ? holds(told.meanings, *card)
                                : suit_of(*card) == suit_of(told.start) && *card != told.start;
    if (!is_on_show) return unknown(action);
    // A card that has been laid is taken back.
    if (is_sending()) toggle(laid_, *card);
    if (is_sending() && laid_.size() < told.order.size()) return Mark::step;
    named_ = is_sending() ? told.meaning_of(laid_) : *card;
    if (is_read() && round_ + 1 == count_of(messages_)) return Mark::right;
    // The hidden card is seen to turn, and what Pebble makes of a wrong order stays on show for longer.
    linger(is_read() ? 3 * kSlow : is_sending() ? 6 * kSlow : 0);
    return is_read() ? Mark::step : Mark::wrong;
  }

  void go_on() override {
    Task::go_on();
    if (is_read()) ++round_;
    named_ = 0;
    laid_.clear();
  }

  std::string news(const Catalogue& strings) const override {
    if (named_ != 0 || !laid_.empty()) return {};
    Cards cards = is_sending() ? Cards{message().hidden()} : message().order;
    if (message().start != 0) cards.insert(cards.begin(), message().start);
    return concat({card_names(strings, cards), "."});
  }

  Printing on_paper() const override {
    const float height = is_sending() ? 400 : 300;
    return {{310, dial_ == Dial::none ? height : height + 170}, 0, count_of(messages_)};
  }

  MessageScene table(int round) const {
    return {messages_[round], hands_[round], dial_, is_mixed_, has_bars_, round, count_of(messages_)};
  }

  Scene scene_on_paper(int round, bool is_key) override {
    MessageScene printed = table(round);
    printed.named = is_key ? messages_[round].hidden() : 0;
    if (is_key && is_sending()) printed.laid = messages_[round].order;
    return printed;
  }

  Scene scene() const override {
    MessageScene now = table(round_);
    now.laid = laid_;
    now.named = hint_step() > 0 ? 0 : named_;
    now.is_over = is_solved();
    now.hint = hint_step();
    return now;
  }

  ShowRole role_;
  Dial dial_;
  Wrap wrap_;
  bool is_mixed_;
  bool has_bars_;
  std::vector<Message> messages_;
  std::vector<Cards> hands_;
  int round_ = 0;
  Cards laid_;
  // What the magician has named last in this round, or 0.
  Card named_ = 0;
};

}  // namespace

std::unique_ptr<Task> pose_show(const Posing& posing) {
  const auto role = kShowRole.read<ShowRole>(posing.fields);
  return role == ShowRole::audience ? pose_audience(posing) : std::make_unique<MessageTask>(posing, role);
}

}  // namespace kavics::trick
