@echo off
setlocal
rem Sets Kugiri up and opens the game. Arguments go to `kugiri serve`.
where /q py && (set "launcher=py -3") || (set "launcher=python")
%launcher% "%~dp0launch.py" play %*
