@echo off
setlocal
rem Sets the tests up and runs them. Arguments go to pytest.
where /q py && (set "launcher=py -3") || (set "launcher=python")
%launcher% "%~dp0launch.py" test %*
