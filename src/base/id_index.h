// Where each id stands in a list, found in the same time however long the list is.
//
// It is a hash table with chains. Unlike std::unordered_map, it is refilled every tick with no
// allocation.
#pragma once
#include <bit>
#include <optional>
#include <vector>

class IdIndex {
 public:
  void Clear(std::size_t expected) {
    links_.clear();
    heads_.assign(std::bit_ceil(expected + 1), none);
  }

  // The id at the next place in the list.
  void Append(int id) {
    int& head = heads_[Bucket(id)];
    links_.emplace_back() = {id, head};
    head = static_cast<int>(links_.size()) - 1;
  }

  std::optional<int> PlaceOf(int id) const {
    for (int place = heads_[Bucket(id)]; place != none; place = links_[place].next) {
      if (links_[place].id == id) return place;
    }
    return std::nullopt;
  }

 private:
  static constexpr int none = -1;
  struct Link {
    int id, next;
  };

  std::size_t Bucket(int id) const { return static_cast<std::size_t>(id) & (heads_.size() - 1); }

  std::vector<int> heads_{none};  // for each bucket, the last place with an id in it
  std::vector<Link> links_;       // for each place
};
