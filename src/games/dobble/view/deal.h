#pragma once

#include "games/dobble/view/table.h"
#include "play/round.h"

namespace kavics::dobble {

// The computer waits for the first answer.
inline constexpr Key kReady = Key::flag("ready", Key::Role::setting);
inline constexpr Key kPaused = Key::flag("paused", Key::Role::personal);

// One race, from the deal to the winner.
class Deal final : public Round {
 public:
  enum class Phase : uint8_t { ready, counting, running, paused };

  explicit Deal(const Opening& opening);
  Deal(Setup setup, uint32_t seed);

  Scene scene() const override;
  std::vector<std::string> rules(const Catalogue& strings) const override;
  std::string key_rule(const Catalogue& strings) const override;
  void save(Link& link) const override;
  Moves moves() const override { return race_.moves(); }
  Outcome outcome() const override;
  void report(Json& state) const override;
  void write_verdict(const Catalogue& strings, Verdict& verdict) override;
  float pause() const override;
  bool is_race() const override {
    return (phase_ == Phase::running || phase_ == Phase::counting) && !race_.winner();
  }
  bool is_busy() const override { return table_.cards().is_busy(); }
  void work() override { table_.cards().work(); }
  std::unique_ptr<NewGame> new_game(uint32_t seed) const override;
  void adapt_shared(Link& link) const override;

 private:
  static constexpr int kBeats = 3;

  Problem play(std::string_view move) override;
  bool edit(std::string_view text) override;
  Upshot press(std::string_view id, uint32_t seed) override;
  void go_on() override;
  Prompt describe(const Catalogue& strings) const override;

  Setup setup_;
  uint32_t seed_;
  Race race_;
  // The board. It is kept here because its cards are laid out between frames.
  mutable Table table_;
  Phase phase_ = Phase::counting;
  int beats_left_ = kBeats;
};

}  // namespace kavics::dobble
