// Each die follows a van der Corput sequence, with its own order and its own scrambling. The method
// is that of Brent Burley, "Practical Hash-based Owen Scrambling" (2020).
#include "dice/even.h"

#include "base/hash.h"

static uint32_t reversed(uint32_t bits) {
    bits = (bits & 0x55555555U) << 1 | (bits >> 1 & 0x55555555U);
    bits = (bits & 0x33333333U) << 2 | (bits >> 2 & 0x33333333U);
    bits = (bits & 0x0F0F0F0FU) << 4 | (bits >> 4 & 0x0F0F0F0FU);
    return __builtin_bswap32(bits);
}

// A shuffle in which each bit is changed only by those below it.
static uint32_t scrambled(uint32_t bits, uint32_t key) {
    bits += key;
    bits ^= bits * 0x6C50B47CU;
    bits ^= bits * 0xB82F1E52U;
    bits ^= bits * 0xC7AFE638U;
    return bits ^ bits * 0x8D22F6E6U;
}

static void answer(Dice *dice, const Throw *asked, Faces *faces) {
    EvenDice *even = dice->source_data;
    uint64_t purpose = hash_number(hash_number(0, even->series), (uint64_t)dice->thrower);
    purpose = hash_string(hash_number(purpose, (uint64_t)*even->turn), asked->label);
    uint16_t *thrown = &even->thrown[purpose % COUNT_OF(even->thrown)];
    faces->shown.count = asked->handful.count;
    EACH (face, faces->shown) {
        uint64_t key = hash_number(hash_number(purpose, (*thrown)++), 0);
        uint32_t place = reversed(scrambled(reversed(even->trial), (uint32_t)key));
        uint64_t fraction = reversed(scrambled(place, (uint32_t)(key >> 32)));
        *face = throw_mark(asked, (int)(fraction * (uint64_t)asked->handful.sides >> 32));
    }
    faces->total = throw_total(asked, faces);
    faces->typed = false;
}

void dice_make_even(Dice *dice, EvenDice *even) {
    static const DiceSource source = {.answer = answer};
    dice->source = &source;
    dice->source_data = even;
}
