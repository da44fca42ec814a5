#pragma once

#include "games/dobble/view/table.h"
#include "play/playable.h"

namespace kavics::dobble {

// The computer waits for the first answer.
inline constexpr Key kReady = Key::flag("ready", Key::Role::setting);
inline constexpr Key kPaused = Key::flag("paused", Key::Role::personal);

// One race, from the deal to the winner.
class Deal final : public Playable {
 public:
  enum class Phase : uint8_t { ready, counting, running, paused };

  explicit Deal(const Opening& opening);
  Deal(Setup setup, uint32_t seed) : setup_(std::move(setup)), seed_(seed) {}

  const Setup& setup() const { return setup_; }
  uint32_t seed() const { return seed_; }
  Table& table() const;
  const Race& race() const { return table().race(); }

  void save(Link& link) const override;
  Moves moves() const override { return race().moves(); }
  Outcome outcome() const override;
  void report(Json& state) const override;
  Problem play(std::string_view move) override;
  bool is_busy() const override { return table().cards().is_busy(); }
  void work() override { table().cards().work(); }
  std::unique_ptr<Playable> another(uint32_t seed) const override {
    return std::make_unique<Deal>(setup_, seed);
  }
  void settings(Ui& ui, Flow& flow) override { setup_.edit(ui, flow); }
  // verdict.cpp
  void write_verdict(const Ui& ui, Verdict& verdict) override;

  Phase phase = Phase::counting;

 private:
  Setup setup_;
  uint32_t seed_;
  // Dealt when first needed, which is after New game has changed the setup for the last time.
  mutable std::optional<Table> table_;
};

}  // namespace kavics::dobble
