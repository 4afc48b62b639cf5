"""The sound device: notices when it is lost, and opens one again.

OpenAL never reconnects a lost device, and Panda3D does not report the loss. Every buffer then
counts as played at once, so each update of a manager decodes seconds of every stream again.
"""

import logging
import time
from collections.abc import Callable
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import AudioManager, AudioSound, Filename, Notify, NS_fatal

from fps.content.assets.catalogue import sound_files
from fps.core.stderr import muted_stderr

_log = logging.getLogger(__name__)

_PROBE_SOUND = "alarm"  # any effect that lasts a few seconds; it is played silently
_BEFORE_AUDIO_UPDATE = 59  # a task's sort: ShowBase updates its managers at 60
_MIN_RETRY_DELAY, _MAX_RETRY_DELAY = 2.0, 30.0  # seconds between two tries to open a device
# A try blocks its frame, so the delay is this many times its duration.
_RETRY_DELAY_FACTOR = 500


class SoundDevice:
    """Loads and starts sounds. With no device they are silent, and cost nothing.

    It replaces ShowBase's two managers, and leaves ShowBase none while there is no device. The
    game's sounds are on the first. The second plays only the probe, so its update is always quick.
    """

    def __init__(self, base: ShowBase, clock: Callable[[], float] = time.monotonic) -> None:
        self._base, self._clock = base, clock
        self.connection_id = 0  # a sound plays only on the connection that loaded it
        self._manager: AudioManager | None = None
        self._silence = self._probe = base.sfxManagerList[0].get_null_sound()
        self._next_try = clock() + _MIN_RETRY_DELAY
        if base.musicManager.is_valid():
            self._connect(base.sfxManagerList[0], base.musicManager)
        else:
            _log.info("There is no sound device. The game is silent until there is one.")
            self._disconnect()
        base.task_mgr.add(self._poll_task, "sound device", sort=_BEFORE_AUDIO_UPDATE)

    @property
    def is_connected(self) -> bool:
        return self._manager is not None

    def load(self, path: Path | Filename, streamed: bool) -> AudioSound:
        """Only a mono sound takes notice of its 3D position."""
        if self._manager is None:
            return self._silence
        mode = AudioManager.SM_stream if streamed else AudioManager.SM_sample
        name = path if isinstance(path, Filename) else Filename.from_os_specific(str(path))
        return self._manager.get_sound(name, not streamed, mode)

    def play(self, sound: AudioSound) -> None:
        """Starting a sound updates its manager, so the device is checked first."""
        self._disconnect_if_lost()
        sound.play()

    def poll(self) -> None:
        """Close a device that is lost, or try to open one if a try is due."""
        self._disconnect_if_lost()
        if not self.is_connected and self._is_enabled and self._clock() >= self._next_try:
            self._try_to_open()

    @property
    def _is_enabled(self) -> bool:
        """False after `disable_all_audio`, which stops the probe too."""
        return bool(self._base.AppHasAudioFocus)

    def _poll_task(self, _task: Task) -> int:
        self.poll()
        return Task.cont

    def _disconnect_if_lost(self) -> None:
        if self.is_connected and self._is_enabled and not self._can_play_probe():
            _log.warning("The sound device is lost. The game is silent until there is one.")
            self._disconnect()

    def _can_play_probe(self) -> bool:
        """On a lost device, a sound has ended as soon as it is started."""
        manager = self._base.musicManager
        manager.update()
        if self._probe.status() != AudioSound.PLAYING:
            self._probe.play()
            manager.update()
        return self._probe.status() == AudioSound.PLAYING

    def _try_to_open(self) -> None:
        started_at = self._clock()
        manager = _create_manager()
        if manager.is_valid():
            self._connect(manager, _create_manager())
            _log.info("A sound device is open, and sound is back.")
        now = self._clock()
        self._next_try = now + min(
            max((now - started_at) * _RETRY_DELAY_FACTOR, _MIN_RETRY_DELAY), _MAX_RETRY_DELAY
        )

    def _connect(self, manager: AudioManager, probe_manager: AudioManager) -> None:
        base, self._manager = self._base, manager
        base.sfxManagerList, base.sfxManagerIsValidList = [manager], [True]
        base.musicManager, base.musicManagerIsValid = probe_manager, True
        manager.audio_3d_set_doppler_factor(0)
        manager.audio_3d_set_listener_attributes(0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1)
        path = Filename.from_os_specific(str(sound_files()[_PROBE_SOUND][0].path))
        self._probe = probe_manager.get_sound(path, False, AudioManager.SM_sample)
        self._probe.set_volume(0)
        probe_manager.set_active(True)  # a player's Config.prc may have turned music off
        self.connection_id += 1

    def _disconnect(self) -> None:
        """Sounds of a manager that is shut down stay safe to use, and do nothing."""
        base, manager = self._base, self._base.sfxManagerList[0]
        manager.set_active(False)  # stops its sounds, without the slow update of `shutdown`
        manager.shutdown()  # both managers, and the device
        self._manager = None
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
