module github.com/heed-project/heed/scripts

go 1.26.0
