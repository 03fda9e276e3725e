"""Runs the teacher for `gomoku-lab teach`, on a GPU if there is one. `teach/teacher.rs` describes the messages."""

import argparse
import copy
import random
import struct
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from network import SIZE, Network, flag_order, turned

JUDGE, LEARN, SAVE = range(3)
HEADER = struct.Struct("=IIf")
# A verdict is the odds, this many points, and their chances.
MOVES = 24
VERDICT = 1 + 2 * MOVES
# How much the value counts beside the moves.
VALUE_WEIGHT = 4.0
# The weights that judge follow the ones that learn by this share of the way at each step, which steadies them.
FOLLOWING = 0.02
ON_GPU = torch.cuda.is_available()
DEVICE = "cuda" if ON_GPU else "cpu"


class Teacher:
    def __init__(self, args: argparse.Namespace) -> None:
        self.file: Path = args.weights
        self.batch: int = args.batch
        self.learner = Network(args.blocks, args.width, torch.bfloat16 if ON_GPU else torch.float32).to(DEVICE)
        if self.file.exists():
            self.learner.load_state_dict(torch.load(self.file, map_location=DEVICE))
        self.player = copy.deepcopy(self.learner).requires_grad_(requires_grad=False)

        named = list(self.learner.named_parameters())
        matrices = [weights for name, weights in named if name.endswith("matrix")]
        others = [weights for name, weights in named if not name.endswith("matrix")]
        self.optimisers = [
            torch.optim.Muon(matrices, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01, fused=True),
        ]
        self.flag_orders = [torch.tensor(flag_order(way), dtype=torch.int32, device=DEVICE) for way in range(8)]
        # The latest examples, in a ring.
        self.words = torch.zeros(args.memory, SIZE, SIZE, dtype=torch.int32, device=DEVICE)
        self.verdicts = torch.zeros(args.memory, VERDICT, device=DEVICE)
        self.seen = 0
        self.forward = torch.compile(self.player, dynamic=False, disable=not ON_GPU)
        self.losses = torch.compile(self.measure, dynamic=False, disable=not ON_GPU)

    @torch.no_grad()
    def judge(self, words: Tensor) -> Tensor:
        odds, scores = self.forward(words, self.flag_orders[0])
        best, points = scores.topk(MOVES)
        return torch.cat([odds[:, None], points.float(), best.softmax(1)], 1)

    def remember(self, words: Tensor, verdicts: Tensor) -> None:
        kept = min(len(words), len(self.words))
        places = (self.seen + torch.arange(kept, device=DEVICE)) % len(self.words)
        self.words[places], self.verdicts[places] = words[len(words) - kept :], verdicts[len(words) - kept :]
        self.seen += kept

    def measure(self, words: Tensor, order: Tensor, odds: Tensor, chances: Tensor) -> Tensor:
        """The mean divergence from the examples' values, and from their moves."""
        guess, scores = self.learner(words, order)
        entropy = functional.binary_cross_entropy_with_logits
        of_value = entropy(guess, odds.sigmoid()) - entropy(odds, odds.sigmoid())
        return torch.stack([of_value, functional.kl_div(scores, chances, reduction="batchmean")])

    def learn(self, rate: float) -> Tensor:
        """One step, on remembered examples in a random orientation. Gives the losses."""
        places = torch.randint(min(self.seen, len(self.words)), (self.batch,), device=DEVICE)
        verdicts, symmetry = self.verdicts[places], random.randrange(8)
        chances = torch.zeros(self.batch, SIZE * SIZE, device=DEVICE)
        chances.scatter_add_(1, verdicts[:, 1 : 1 + MOVES].long(), verdicts[:, 1 + MOVES :])
        chances = turned(chances.view(-1, SIZE, SIZE), symmetry).flatten(1)
        words, odds = turned(self.words[places], symmetry), verdicts[:, 0].contiguous()
        losses = self.losses(words, self.flag_orders[symmetry], odds, chances)
        (VALUE_WEIGHT * losses[0] + losses[1]).backward()
        torch.nn.utils.clip_grad_norm_(self.learner.parameters(), 4.0)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()
        for steady, latest in zip(self.player.parameters(), self.learner.parameters(), strict=True):
            steady.lerp_(latest.detach(), FOLLOWING)
        return losses.detach()

    def save(self) -> Tensor:
        unfinished = self.file.with_suffix(".part")
        torch.save(self.player.state_dict(), unfinished)
        unfinished.replace(self.file)
        return torch.zeros(1)


def receive(dtype: torch.dtype, *shape: int) -> Tensor:
    numbers = torch.empty(shape, dtype=dtype, pin_memory=ON_GPU)
    if sys.stdin.buffer.readinto(numbers.numpy()) != numbers.nbytes:  # type: ignore[union-attr]
        raise EOFError("a request was cut short")
    return numbers.to(DEVICE, non_blocking=True)


def send(numbers: Tensor, copied: torch.Event | None) -> None:
    if copied is not None:
        copied.synchronize()
    sys.stdout.buffer.write(numbers.numpy().data)
    sys.stdout.buffer.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    for name in ("blocks", "width", "batch", "memory"):
        parser.add_argument(name, type=int)
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")
    # The other cores are playing the games.
    torch.set_num_threads(1)
    if sys.platform == "linux":
        import fcntl

        # A whole batch fits in a pipe of this size.
        for pipe in (sys.stdin, sys.stdout):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 1 << 20)
    teacher = Teacher(parser.parse_args())
    # Another thread waits for each answer, so that the GPU is given the next request meanwhile.
    with ThreadPoolExecutor(1) as sender:
        while header := sys.stdin.buffer.read(HEADER.size):
            kind, count, rate = HEADER.unpack(header)
            if kind == JUDGE:
                answer = teacher.judge(receive(torch.int32, count, SIZE, SIZE))
            elif kind == LEARN:
                if count:
                    teacher.remember(receive(torch.int32, count, SIZE, SIZE), receive(torch.float32, count, VERDICT))
                answer = teacher.learn(rate)
            else:
                answer = teacher.save()
            answer = answer.to("cpu", non_blocking=True)
            sender.submit(send, answer, torch.cuda.current_stream().record_event() if ON_GPU else None)


if __name__ == "__main__":
    main()
