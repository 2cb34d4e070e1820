"""The topics. Each folder here but `common` declares one, as `TOPIC`, and is found by its name."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from simulator.topics.topic import Topic


@cache
def topic_names() -> tuple[str, ...]:
    folders = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
    return tuple(folder.replace("_", "-") for folder in folders if folder != "common")


def get_topic(name: str) -> "Topic":
    if name not in topic_names():
        raise KeyError(name)
    topic: Topic = import_module(f"{__name__}.{name.replace('-', '_')}").TOPIC
    return topic


def all_topics() -> list["Topic"]:
    """In the order of the lecture."""
    return sorted(map(get_topic, topic_names()), key=lambda topic: topic.place)
