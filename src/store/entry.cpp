#include "store/entry.h"

#include <algorithm>
#include <tuple>

#include "store/work.h"

namespace kavics {
namespace {

// The first that fits. docs/storage.md says what each holds.
constexpr EntryKind kEntryKinds[] = {
    {"players/*", Merge::latest, true},
    {"lessons/*", Merge::aside, true},
    {"results/", Merge::latest, true},
    {"dobble/make", Merge::latest, true},
    {"lesson/*", Merge::work},
    {"why/*", Merge::work},
    {"path/*", Merge::lines},
    {"today/*", Merge::lines},
    {"done/*", Merge::lines},
    {"revealed/*", Merge::lines},
    {"triangle/best", Merge::lines},
    {"queen/pieces/*", Merge::latest},
    {"*/play", Merge::aside},
    {"*/task", Merge::aside},
    {"*/day/*", Merge::aside},
    {"*/path/*", Merge::aside},
    // The views as they were left, the games that were put aside, and where a tile leads.
    {"", Merge::latest},
};

// A pattern that ends in a slash, or is empty, also fits whatever follows.
bool fits(std::string_view key, std::string_view pattern) {
  const bool is_open = pattern.empty() || pattern.ends_with('/');
  for (const char letter : pattern) {
    if (letter != '*' && !key.starts_with(letter)) return false;
    key.remove_prefix(letter == '*' ? std::min(key.find('/'), key.size()) : 1);
  }
  return is_open || key.empty();
}

std::string all_lines(std::string_view one, std::string_view other) {
  std::vector<std::string> lines;
  for (const std::string_view text : {one, other}) {
    for (const std::string_view line : split(text, '\n')) {
      const auto place = std::lower_bound(lines.begin(), lines.end(), line);
      if (place == lines.end() || *place != line) lines.emplace(place, line);
    }
  }
  return join(lines, "\n");
}

}  // namespace

const EntryKind& EntryKind::of(std::string_view key) {
  if (key.starts_with(kWorkFolder)) key.remove_prefix(key.find('/', kWorkFolder.size()) + 1);
  return *std::ranges::find_if(kEntryKinds, [key](const EntryKind& kind) { return fits(key, kind.pattern); });
}

std::optional<Stored> Stored::read(std::string_view key, std::string_view text) {
  const size_t first = text.find(':');
  const size_t second = text.find(':', first + 1);
  if (second == text.npos || parse_count(text.substr(0, first)) != EntryKind::of(key).version)
    return std::nullopt;
  const std::optional<int64_t> stamp = parse_count(text.substr(first + 1, second - first - 1));
  if (!stamp || *stamp == INT64_MAX) return std::nullopt;
  return Stored{std::string(key), std::string(text.substr(second + 1)), *stamp};
}

std::string Stored::text() const {
  return value.empty() ? "" : concat({EntryKind::of(key).version, ":", stamp, ":", value});
}

std::string Stored::aside_key() const {
  if (EntryKind::of(key).is_of_device) return concat({key.substr(0, key.find('/') + 1), digest_of(value)});
  return concat({key, "/earlier/", digest_of(value)});
}

Merged merge(const Stored& one, const Stored& other) {
  const bool is_other_later = std::tie(one.stamp, one.value) < std::tie(other.stamp, other.value);
  const Stored& earlier = is_other_later ? one : other;
  Merged merged{is_other_later ? other : one};
  const Merge way = EntryKind::of(one.key).merge;
  if (way == Merge::lines) merged.entry.value = all_lines(one.value, other.value);
  if (way == Merge::work) {
    Work work = Work::read(one.value);
    work.merge(Work::read(other.value));
    merged.entry.value = work.stored();
  }
  if (way == Merge::aside && one.value != other.value && !earlier.value.empty())
    merged.aside = Stored{earlier.aside_key(), earlier.value, earlier.stamp};
  return merged;
}

std::string digest_of(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
  std::string digest;
  for (uint32_t rest = hash_of(text); rest > 0 || digest.empty(); rest /= kDigits.size())
    digest += kDigits[rest % kDigits.size()];
  return digest;
}

}  // namespace kavics
