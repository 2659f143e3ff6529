"""Compares a linear SVM with an LSTM at telling a page's genre from its URL and metadata."""

import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from inputs import SEED
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import accuracy_score, f1_score
from sklearn.svm import LinearSVC

EMBEDDING = 32
MAX_TOKENS = 100
EPOCHS = 12
BATCH = 64


class Lstm(torch.nn.Module):
    def __init__(self, vocabulary: int, classes: int) -> None:
        super().__init__()
        self.embed = torch.nn.Embedding(vocabulary, EMBEDDING, padding_idx=0)
        self.drop = torch.nn.Dropout(0.3)
        self.lstm = torch.nn.LSTM(EMBEDDING, EMBEDDING, batch_first=True)
        self.out = torch.nn.Linear(EMBEDDING, classes)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        states, _ = self.lstm(self.drop(self.embed(tokens)))
        return self.out(self.drop(states.masked_fill((tokens == 0)[..., None], -1).amax(dim=1)))


def run_svm(train: list, labels: np.ndarray, test: list) -> tuple[np.ndarray, int]:
    """Returns the predictions, and the number of weights."""
    vectoriser = TfidfVectorizer(analyzer=list, min_df=2, sublinear_tf=True)
    svm = LinearSVC(class_weight="balanced", random_state=SEED).fit(vectoriser.fit_transform(train), labels)
    return svm.predict(vectoriser.transform(test)), svm.coef_.size


def run_lstm(train: list, labels: np.ndarray, test: list) -> tuple[np.ndarray, int]:
    torch.manual_seed(SEED)
    counts = Counter(token for tokens in train for token in dict.fromkeys(tokens))
    index = {token: at + 2 for at, token in enumerate(token for token, count in counts.items() if count >= 2)}

    def encode(pages: list) -> torch.Tensor:
        rows = [torch.tensor([index.get(token, 1) for token in tokens[:MAX_TOKENS]] or [1]) for tokens in pages]
        return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True)

    inputs, targets = encode(train), torch.tensor(labels)
    network = Lstm(len(index) + 2, labels.max() + 1)
    optimiser = torch.optim.Adam(network.parameters(), 0.01)
    loss = torch.nn.CrossEntropyLoss(1 / torch.bincount(targets).float())
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(inputs)).split(BATCH):
            optimiser.zero_grad()
            loss(network(inputs[batch]), targets[batch]).backward()
            optimiser.step()
    predictions = network.eval()(encode(test)).argmax(dim=1).numpy()
    return predictions, sum(parameter.numel() for parameter in network.parameters())


def main(folder: Path) -> None:
    torch.set_num_threads(1)
    rows = []
    for name, pages in json.loads((folder / "genre-pages.json").read_text()).items():
        labels = np.unique([page["label"] for page in pages], return_inverse=True)[1]
        folds = np.array([page["fold"] for page in pages])
        for evidence, keys in {"URL": ["url"], "URL and metadata": ["url", "meta"]}.items():
            tokens = [[token for key in keys for token in page[key]] for page in pages]
            for learner, run in {"Linear SVM": run_svm, "LSTM": run_lstm}.items():
                predicted = np.zeros_like(labels)
                for fold in np.unique(folds):
                    train, test = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
                    predicted[test], size = run(
                        [tokens[at] for at in train], labels[train], [tokens[at] for at in test]
                    )
                scores = [accuracy_score(labels, predicted), f1_score(labels, predicted, average="macro")]
                rows.append([name, evidence, learner, *(f"{score:.3f}" for score in scores), f"{size:,}"])
    (folder / "genre-study.json").write_text(json.dumps(rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
