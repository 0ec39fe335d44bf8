#pragma once

#include "hashlife/workmeter.h"
#include "idset.h"
#include "largeblock.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <new>
#include <span>

namespace lifewright::hashlife {

/// Gives each distinct key one entry, whose index never changes. Entry 0 has the key of all zeros.
///
/// Entries lie in order of creation, so those used together tend to share cache lines. They are
/// found through open addressing: a slot holds an index, and in its spare high bits more of the
/// key's hash, so a search rarely touches an entry that is not the one.
///
/// `setCapacity` and `keepOnly` leave the slots to be filled again by `reindex`, which can be
/// interrupted and resumed. Entries can be read at any time, but `intern` needs `hasRoom`.
///
/// Several threads can intern at once if each has a `Reserve`. Meanwhile the only other call that
/// may change the table is `refill`, by one thread at a time.
template<typename Entry>
class InternTable
{
public:
    using Key = decltype(Entry::key);

    /// Entries set aside for one thread. Their keys are all zeros, so nothing finds them.
    using Reserve = std::vector<std::uint32_t>;

    static constexpr std::size_t maxBatch = 1024;
    static constexpr std::size_t slotBytesPerEntry = 6;
    static constexpr std::size_t bytesPerEntry = sizeof(Entry) + slotBytesPerEntry;

    /// It never grows beyond `ceiling` entries.
    InternTable(std::size_t capacity, std::size_t ceiling) : m_ceiling(ceiling)
    {
        if (!setCapacity(capacity))
            throw std::bad_alloc();
        m_entries[0] = Entry{};
    }

    [[nodiscard]] Entry &operator[](std::uint32_t index) { return m_entries[index]; }
    [[nodiscard]] const Entry &operator[](std::uint32_t index) const { return m_entries[index]; }
    void prefetch(std::uint32_t index) const
    {
        const auto *bytes = reinterpret_cast<const char *>(m_entries + index);
        __builtin_prefetch(bytes);
        if constexpr (64 % sizeof(Entry) != 0)
            __builtin_prefetch(bytes + sizeof(Entry) - 1);
    }

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] std::size_t capacity() const { return m_capacity; }
    [[nodiscard]] std::size_t ceiling() const { return m_ceiling; }
    [[nodiscard]] bool hasRoom(std::size_t count) const { return m_size + count <= m_usable; }
    [[nodiscard]] bool isInUse(std::uint32_t index) const
    {
        return index < m_next || m_kept.contains(index);
    }
    /// No index in use reaches it.
    [[nodiscard]] std::uint32_t indexBound() const
    {
        return static_cast<std::uint32_t>(std::max<std::size_t>(m_next, m_kept.bound()));
    }

    [[nodiscard]] std::uint32_t intern(const Key &key) { return findOrAdd(key, hashOf(key)); }
    /// Many keys at once, in three passes, so that their cache misses overlap.
    void intern(std::span<const Key> keys, std::uint32_t *indices, Reserve *reserve = nullptr)
    {
        reserve ? internAll<true>(keys, indices, reserve)
                : internAll<false>(keys, indices, reserve);
    }
    /// Needs room for `count`. `keepOnly` takes all reserves back, and their holders must clear
    /// them.
    void refill(Reserve &reserve, std::size_t count);
    /// Adds `count` huge pages that have never been used, if the entries are about to reach them.
    void listPagesAhead(std::size_t count, std::vector<void *> &pages)
    {
        constexpr std::size_t page = LargeBlock::hugePage;
        const std::size_t used = m_next * sizeof(Entry);
        m_listedBytes = std::max(m_listedBytes, (used / page + 1) * page);
        if (m_listedBytes - used > page / 8)
            return;
        for (; count > 0 && m_listedBytes + page <= m_reserved * sizeof(Entry);
             --count, m_listedBytes += page)
            pages.push_back(reinterpret_cast<char *>(m_entries) + m_listedBytes);
    }

    /// False, with a lower ceiling, if the system has no room.
    [[nodiscard]] bool setCapacity(std::size_t capacity);
    /// `kept` holds index 0.
    void keepOnly(IdSet kept);
    [[nodiscard]] bool reindex(WorkMeter &meter);

private:
    static constexpr std::size_t keyWords = sizeof(Key) / 8;
    /// Slots that are filled in order and searched together, without a branch.
    static constexpr std::size_t bucketSize = 4;

    [[nodiscard]] static std::uint64_t wordOf(const Key &key, std::size_t index)
    {
        std::uint64_t word = 0;
        std::memcpy(&word, reinterpret_cast<const char *>(&key) + index * 8, 8);
        return word;
    }
    [[nodiscard]] static bool isSame(const Key &a, const Key &b)
    {
        std::uint64_t difference = 0;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < keyWords; ++i)
            difference |= wordOf(a, i) ^ wordOf(b, i);
        return difference == 0;
    }
    /// By value: `std::min` on references becomes a branch, which here cannot be predicted.
    [[nodiscard]] static std::uint32_t lesser(std::uint32_t a, std::uint32_t b)
    {
        return a < b ? a : b;
    }
    [[nodiscard]] static std::uint64_t foldedProduct(std::uint64_t a, std::uint64_t b)
    {
        __extension__ const auto product = static_cast<unsigned __int128>(a) * b;
        return static_cast<std::uint64_t>(product >> 64) ^ static_cast<std::uint64_t>(product);
    }
    [[nodiscard]] static std::uint64_t hashOf(const Key &key)
    {
        // Arbitrary dense constants, so that no likely key makes a factor small.
        std::uint64_t hash =
            foldedProduct(wordOf(key, 0) ^ 0x9e3779b97f4a7c15, wordOf(key, 1) ^ 0xd1b54a32d192ed03);
        if constexpr (keyWords == 4) {
            hash += foldedProduct(wordOf(key, 2) ^ 0xaef17502108ef2d9,
                                  wordOf(key, 3) ^ 0x5851f42d4c957f2d);
        }
        return hash;
    }
    [[nodiscard]] std::size_t homeOf(std::uint64_t hash) const
    {
        return ((hash >> 32) * m_slotCount >> 32) & ~(bucketSize - 1);
    }
    [[nodiscard]] std::uint32_t tagOf(std::uint64_t hash) const
    {
        return static_cast<std::uint32_t>(hash) & ~m_indexMask;
    }
    [[nodiscard]] std::uint32_t *after(std::uint32_t *bucket) const
    {
        return bucket + bucketSize == m_slots + m_slotCount ? m_slots : bucket + bucketSize;
    }
    /// An index if a slot has this tag, and otherwise more than any index.
    template<bool IsShared = false>
    [[nodiscard]] static std::uint32_t guessIn(std::uint32_t *bucket, std::uint32_t tag)
    {
        const auto at = [&](std::size_t i) {
            return tag
                   ^ (IsShared ? std::atomic_ref(bucket[i]).load(std::memory_order_acquire)
                               : bucket[i]);
        };
        return lesser(lesser(at(0), at(1)), lesser(at(2), at(3)));
    }
    [[nodiscard]] static bool isFull(const std::uint32_t *bucket)
    {
        return bucket[3] != 0;
    }
    static void append(std::uint32_t *bucket, std::uint32_t slot)
    {
        bucket[int{bucket[0] != 0} + int{bucket[1] != 0} + int{bucket[2] != 0}] = slot;
    }
    using Slots = std::array<std::uint32_t, bucketSize>;
    /// Reads from the end, so that it never sees a filled slot after an empty one.
    [[nodiscard]] static Slots slotsOf(std::uint32_t *bucket)
    {
        const auto at = [bucket](std::size_t i) {
            return std::atomic_ref(bucket[i]).load(std::memory_order_acquire);
        };
        const Slots backwards{at(3), at(2), at(1), at(0)};
        return {backwards[3], backwards[2], backwards[1], backwards[0]};
    }
    /// False if the bucket is full, or if another thread has added to it since it held `seen`.
    [[nodiscard]] static bool appendShared(std::uint32_t *bucket, const Slots &seen,
                                           std::uint32_t slot)
    {
        std::uint32_t empty = 0;
        const int used = int{seen[0] != 0} + int{seen[1] != 0} + int{seen[2] != 0};
        return std::atomic_ref(bucket[used]).compare_exchange_strong(empty, slot);
    }
    void reindexRange(std::size_t first, std::size_t end, std::size_t part, std::size_t parts,
                      std::vector<std::uint32_t> &overflow);
    [[nodiscard]] std::uint32_t findOrAdd(const Key &key, std::uint64_t hash);
    [[nodiscard]] std::uint32_t findOrAddShared(const Key &key, std::uint64_t hash,
                                                Reserve &reserve);
    template<bool IsShared>
    void internAll(std::span<const Key> keys, std::uint32_t *indices, Reserve *reserve);
    [[nodiscard]] std::uint32_t takeIndex()
    {
        const std::uint32_t index = m_kept.firstAbsent(m_next);
        m_next = index + 1;
        ++m_size;
        return index;
    }
    [[nodiscard]] bool reserveEntries(std::size_t capacity);
    void forgetSlots();

    Entry *m_entries = nullptr;
    std::uint32_t *m_slots = nullptr;
    std::size_t m_slotCount = 0;
    std::uint32_t m_indexMask = 0;
    /// In use are the indices below `m_next`, and those that the last collection kept.
    std::uint32_t m_next = 1;
    IdSet m_kept;
    std::size_t m_size = 1;
    /// The capacity, or 0 until `reindex` has finished.
    std::size_t m_usable = 0;
    std::size_t m_capacity = 0;
    std::size_t m_reserved = 0;
    std::size_t m_ceiling;
    std::size_t m_clearedSlots = 0;
    std::size_t m_reindexed = 1;
    /// The bytes of the entries that `listPagesAhead` has covered.
    std::size_t m_listedBytes = 0;
    LargeBlock m_entryMemory;
    LargeBlock m_slotMemory;
};

template<typename Entry>
template<bool IsShared>
void InternTable<Entry>::internAll(std::span<const Key> keys, std::uint32_t *indices,
                                   Reserve *reserve)
{
    std::array<std::uint64_t, maxBatch> hashes;
    std::uint32_t *const table = m_slots;
    const std::uint32_t mask = m_indexMask;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        hashes[i] = hashOf(keys[i]);
        __builtin_prefetch(table + homeOf(hashes[i]));
    }
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const std::uint32_t tag = static_cast<std::uint32_t>(hashes[i]) & ~mask;
        const std::uint32_t least = guessIn<IsShared>(table + homeOf(hashes[i]), tag);
        const std::uint32_t guess = least & (least <= mask ? ~0U : 0U);
        indices[i] = guess;
        prefetch(guess);
    }
    std::array<std::uint16_t, maxBatch> wrong;
    std::size_t wrongCount = 0;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        wrong[wrongCount] = static_cast<std::uint16_t>(i);
        wrongCount += isSame(m_entries[indices[i]].key, keys[i]) ? 0 : 1;
    }
    for (const std::uint16_t i : std::span(wrong.data(), wrongCount))
        indices[i] = IsShared ? findOrAddShared(keys[i], hashes[i], *reserve)
                              : findOrAdd(keys[i], hashes[i]);
}

/// Slots are only ever filled, and in order, so two threads that add one key meet at the same slot.
template<typename Entry>
inline std::uint32_t InternTable<Entry>::findOrAddShared(const Key &key, std::uint64_t hash,
                                                         Reserve &reserve)
{
    if (isSame(key, Key{}))
        return 0;
    const std::uint32_t tag = tagOf(hash);
    for (std::uint32_t *bucket = m_slots + homeOf(hash);;) {
        Slots seen = slotsOf(bucket);
        if (guessIn(seen.data(), tag) <= m_indexMask) {
            for (const std::uint32_t slot : seen) {
                if ((slot ^ tag) <= m_indexMask && isSame(m_entries[slot ^ tag].key, key))
                    return slot ^ tag;
            }
        }
        if (isFull(seen.data())) {
            bucket = after(bucket);
            continue;
        }
        const std::uint32_t index = reserve.back();
        m_entries[index].key = key;
        if (appendShared(bucket, seen, tag | index)) {
            reserve.pop_back();
            return index;
        }
        m_entries[index].key = {};
    }
}

template<typename Entry>
void InternTable<Entry>::refill(Reserve &reserve, std::size_t count)
{
    // It is used from the back, and entries should still lie in order of creation.
    reserve.insert(reserve.begin(), count, 0);
    while (count-- > 0) {
        reserve[count] = takeIndex();
        m_entries[reserve[count]] = Entry{};
    }
}

template<typename Entry>
inline std::uint32_t InternTable<Entry>::findOrAdd(const Key &key, std::uint64_t hash)
{
    if (isSame(key, Key{}))
        return 0;
    const std::uint32_t tag = tagOf(hash);
    std::uint32_t *bucket = m_slots + homeOf(hash);
    for (;; bucket = after(bucket)) {
        if (guessIn(bucket, tag) <= m_indexMask) {
            for (const std::uint32_t slot : std::span(bucket, bucketSize)) {
                if ((slot ^ tag) <= m_indexMask && isSame(m_entries[slot ^ tag].key, key))
                    return slot ^ tag;
            }
        }
        if (!isFull(bucket))
            break;
    }
    const std::uint32_t index = takeIndex();
    m_entries[index] = Entry{key};
    append(bucket, tag | index);
    return index;
}

template<typename Entry>
bool InternTable<Entry>::reserveEntries(std::size_t capacity)
{
    // Copying a large array would double the peak and hold up a cancellation, so once it stops
    // being small it takes addresses for all that it may ever need.
    constexpr std::size_t smallCapacity = 1 << 14;
    for (; m_ceiling >= capacity; m_ceiling /= 2) {
        const std::size_t count = capacity <= smallCapacity ? capacity : m_ceiling;
        LargeBlock memory(count * sizeof(Entry));
        if (!memory.data())
            continue;
        if (m_entries) {
            std::memcpy(memory.data(), m_entries,
                        std::min<std::size_t>(indexBound(), m_reserved) * sizeof(Entry));
        }
        m_entryMemory = std::move(memory);
        m_entries = static_cast<Entry *>(m_entryMemory.data());
        m_reserved = count;
        return true;
    }
    return false;
}

template<typename Entry>
bool InternTable<Entry>::setCapacity(std::size_t capacity)
{
    const std::size_t slotCount = capacity * slotBytesPerEntry / 4 / bucketSize * bucketSize;
    const bool hasEntries = capacity <= m_reserved || reserveEntries(capacity);
    LargeBlock memory(hasEntries ? slotCount * 4 : 0);
    if (!hasEntries || !memory.data()) {
        m_ceiling = m_capacity;
        return false;
    }
    m_slotMemory = std::move(memory);
    m_slots = static_cast<std::uint32_t *>(m_slotMemory.data());
    m_slotCount = slotCount;
    m_indexMask = static_cast<std::uint32_t>(std::bit_ceil(capacity) - 1);
    m_capacity = capacity;
    forgetSlots();
    return true;
}

template<typename Entry>
void InternTable<Entry>::keepOnly(IdSet kept)
{
    m_kept = std::move(kept);
    m_size = m_kept.size();
    m_next = 1;
    forgetSlots();
}

template<typename Entry>
void InternTable<Entry>::forgetSlots()
{
    m_usable = 0;
    m_clearedSlots = 0;
    m_reindexed = 1;
}

/// Gives a slot to each entry of the range whose home is among `part` of `parts` equal shares of
/// the slots. Those that find the rest of that share full go in `overflow`.
template<typename Entry>
void InternTable<Entry>::reindexRange(std::size_t first, std::size_t end, std::size_t part,
                                      std::size_t parts, std::vector<std::uint32_t> &overflow)
{
    constexpr std::size_t batch = 256;
    const std::size_t firstSlot = m_slotCount * part / parts & ~(bucketSize - 1);
    const std::size_t endSlot = m_slotCount * (part + 1) / parts & ~(bucketSize - 1);
    for (; first < end; first += batch) {
        std::array<std::uint64_t, batch> hashes;
        std::array<std::uint32_t, batch> indices;
        std::size_t count = 0;
        for (auto index = static_cast<std::uint32_t>(first); index < std::min(first + batch, end);
             ++index) {
            if (!isInUse(index) || isSame(m_entries[index].key, Key{}))
                continue;
            hashes[count] = hashOf(m_entries[index].key);
            indices[count] = index;
            const std::size_t home = homeOf(hashes[count]) - firstSlot;
            const std::size_t isOurs = home < endSlot - firstSlot;
            __builtin_prefetch(m_slots + firstSlot + home * isOurs, 1);
            count += isOurs;
        }
        for (std::size_t i = 0; i < count; ++i) {
            std::size_t bucket = homeOf(hashes[i]);
            while (bucket < endSlot && isFull(m_slots + bucket))
                bucket += bucketSize;
            if (bucket < endSlot)
                append(m_slots + bucket, tagOf(hashes[i]) | indices[i]);
            else
                overflow.push_back(indices[i]);
        }
    }
}

template<typename Entry>
bool InternTable<Entry>::reindex(WorkMeter &meter)
{
    if (m_usable != 0)
        return true;
    const std::size_t helpers = meter.helpers.count;
    while (m_clearedSlots < m_slotCount) {
        constexpr std::size_t piece = LargeBlock::hugePage / sizeof(*m_slots);
        meter.helpers.run([&](std::size_t round) {
            const std::size_t first = std::min(m_clearedSlots + round * piece, m_slotCount);
            std::fill_n(m_slots + first, std::min(piece, m_slotCount - first), 0);
        });
        const std::size_t count = std::min(helpers * piece, m_slotCount - m_clearedSlots);
        m_clearedSlots += count;
        if (!meter.spend(count / 16))
            return false;
    }

    // Every helper reads every entry, which is quick, and writes only to slots of its own.
    std::vector<std::vector<std::uint32_t>> overflows(helpers);
    while (m_reindexed < indexBound()) {
        const std::size_t count = std::min<std::size_t>(indexBound() - m_reindexed, 1 << 17);
        for (std::vector<std::uint32_t> &overflow : overflows) {
            overflow.clear();
            overflow.reserve(count);
        }
        meter.helpers.run([&](std::size_t round) {
            reindexRange(m_reindexed, m_reindexed + count, round, helpers, overflows[round]);
        });
        for (const std::vector<std::uint32_t> &overflow : overflows) {
            for (const std::uint32_t index : overflow) {
                const std::uint64_t hash = hashOf(m_entries[index].key);
                std::uint32_t *bucket = m_slots + homeOf(hash);
                while (isFull(bucket))
                    bucket = after(bucket);
                append(bucket, tagOf(hash) | index);
            }
        }
        m_reindexed += count;
        if (!meter.spend(count))
            return false;
    }
    m_usable = m_capacity;
    return true;
}

} // namespace lifewright::hashlife
