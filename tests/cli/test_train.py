from ecarte.engine.training.run import Training


def test_training_says_what_ctrl_c_saved_and_when_it_is_already_done(ecarte, tmp_path, monkeypatch):
    def stop(done):
        raise KeyboardInterrupt

    run = Training.run
    monkeypatch.setattr(Training, "run", lambda self, deals, progress: run(self, deals, stop))
    stopped = ecarte("train", "--folder", str(tmp_path), "--deals", "100000")
    saved = Training(tmp_path, seed=0).deals
    assert saved > 0
    assert f"Saved after {saved:,} deals" in stopped.out

    again = ecarte("train", "--folder", str(tmp_path), "--deals", "1")
    assert again.out.startswith(f"Already trained on {saved:,} deals")
