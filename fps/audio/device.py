"""The sound device: notices when it is lost, and opens one again.

OpenAL never reconnects a lost device, and Panda3D does not report the loss. Every buffer then
counts as played at once, so each update of a manager decodes seconds of every stream again.
"""

import logging
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import AudioManager, AudioSound, Filename, Notify, NS_fatal

from fps.content.assets.catalogue import sound_files
from fps.core.stderr import muted_stderr

_log = logging.getLogger(__name__)

_PROBE_SOUND = "alarm"  # any effect that lasts a few seconds; it is played silently
_TASK_SORT = 60  # after the frame has been drawn
_UPDATE_PERIOD = 0.015  # seconds
_MIN_RETRY_DELAY, _MAX_RETRY_DELAY = 2.0, 30.0  # seconds between two tries to open a device
# A try blocks its frame, so the delay is this many times its duration.
_RETRY_DELAY_FACTOR = 500


class _Managers(NamedTuple):
    effects: AudioManager
    streams: AudioManager


class SoundDevice:
    """Loads and starts sounds. With no device they are silent, and cost nothing.

    It replaces ShowBase's two managers, and leaves ShowBase none while there is no device. One has
    the streams, and the other the effects and the probe. Starting a sound updates its manager, so
    an effect never waits for a stream to be decoded.
    """

    def __init__(self, base: ShowBase, clock: Callable[[], float] = time.monotonic) -> None:
        self._base, self._clock = base, clock
        self.connection_id = 0  # a sound plays only on the connection that loaded it
        self._managers: _Managers | None = None
        self._silence = self._probe = base.sfxManagerList[0].get_null_sound()
        self._next_try = clock() + _MIN_RETRY_DELAY
        if base.musicManager.is_valid():
            self._connect(_Managers(base.sfxManagerList[0], base.musicManager))
        else:
            _log.info("There is no sound device. The game is silent until there is one.")
            self._disconnect()
        base.task_mgr.remove("audioLoop")  # ShowBase would update the managers in every frame
        base.task_mgr.do_method_later(
            _UPDATE_PERIOD, self._update_task, "sound device", sort=_TASK_SORT
        )

    @property
    def is_connected(self) -> bool:
        return self._managers is not None

    def load(self, path: Path | Filename, streamed: bool) -> AudioSound:
        """Only a mono sound takes notice of its 3D position."""
        if self._managers is None:
            return self._silence
        name = path if isinstance(path, Filename) else Filename.from_os_specific(str(path))
        if streamed:
            return self._managers.streams.get_sound(name, False, AudioManager.SM_stream)
        return self._managers.effects.get_sound(name, True, AudioManager.SM_sample)

    def play(self, sound: AudioSound, streamed: bool) -> None:
        if streamed:
            self._disconnect_if_lost()
        sound.play()

    def update(self) -> None:
        """Notice which sounds have ended, and decode the streams. Or else look for a device."""
        self._disconnect_if_lost()
        if self._managers:
            self._managers.streams.update()
        elif self._is_enabled and self._clock() >= self._next_try:
            self._try_to_open()

    @property
    def _is_enabled(self) -> bool:
        """False after `disable_all_audio`, which stops the probe too."""
        return bool(self._base.AppHasAudioFocus)

    def _update_task(self, _task: Task) -> int:
        self.update()
        return Task.again

    def _disconnect_if_lost(self) -> None:
        if self._managers and self._is_enabled and not self._can_play_probe(self._managers.effects):
            _log.warning("The sound device is lost. The game is silent until there is one.")
            self._disconnect()

    def _can_play_probe(self, effects: AudioManager) -> bool:
        """On a lost device, a sound has ended as soon as it is started."""
        effects.update()
        if self._probe.status() != AudioSound.PLAYING:
            self._probe.play()
            effects.update()
        return self._probe.status() == AudioSound.PLAYING

    def _try_to_open(self) -> None:
        started_at = self._clock()
        manager = _create_manager()
        if manager.is_valid():
            self._connect(_Managers(manager, _create_manager()))
            _log.info("A sound device is open, and sound is back.")
        now = self._clock()
        self._next_try = now + min(
            max((now - started_at) * _RETRY_DELAY_FACTOR, _MIN_RETRY_DELAY), _MAX_RETRY_DELAY
        )

    def _connect(self, managers: _Managers) -> None:
        base, self._managers = self._base, managers
        effects, streams = managers
        base.sfxManagerList, base.sfxManagerIsValidList = [effects], [True]
        base.musicManager, base.musicManagerIsValid = streams, True
        streams.set_concurrent_sound_limit(0)  # none; ShowBase allows one piece of music
        for manager in managers:
            manager.set_active(True)  # a player's Config.prc may have turned it off
        effects.audio_3d_set_doppler_factor(0)
        effects.audio_3d_set_listener_attributes(0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1)
        path = Filename.from_os_specific(str(sound_files()[_PROBE_SOUND][0].path))
        self._probe = effects.get_sound(path, False, AudioManager.SM_sample)
        self._probe.set_volume(0)
        self.connection_id += 1

    def _disconnect(self) -> None:
        """Sounds of a manager that is shut down stay safe to use, and do nothing."""
        base = self._base
        for manager in self._managers or ():
            manager.set_active(False)  # stops its sounds, without the slow update of `shutdown`
        base.sfxManagerList[0].shutdown()  # both managers, and the device
        self._managers = None
        base.sfxManagerList, base.sfxManagerIsValidList = [], []
        base.musicManager, base.musicManagerIsValid = None, False  # type: ignore[assignment]
        self._next_try = max(self._next_try, self._clock() + _MIN_RETRY_DELAY)


def _create_manager() -> AudioManager:
    """With no device, the drivers and Panda3D would print dozens of lines for each try."""
    category = Notify.ptr().get_category(":audio")
    severity = category.get_severity()
    category.set_severity(NS_fatal)
    try:
        with muted_stderr():
            return AudioManager.create_AudioManager()
    finally:
        category.set_severity(severity)
